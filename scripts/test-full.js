// The slow tests, which `npm test` leaves out.
import "./build.js";
import { ensureOtherBrowsers } from "./setup/other-browsers.js";
import { ensurePrograms, FULL, runPlaywright } from "./setup/playwright.js";

ensurePrograms();
ensureOtherBrowsers();
await runPlaywright(["--grep", FULL]);

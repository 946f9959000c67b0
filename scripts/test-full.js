// The slow tests, which `npm test` leaves out.
import "./build.js";
import { ensureOtherBrowsers } from "./setup/other-browsers.js";
import { ensurePrograms, FULL, runPlaywright } from "./setup/playwright.js";
import { nativeEnvironment } from "./setup/rust.js";
import { run } from "./setup/shell.js";

ensurePrograms();
run("cargo", ["test", "--quiet", "--test", "check", "--", "--ignored"], {
  env: nativeEnvironment(),
});
ensureOtherBrowsers();
await runPlaywright(["--grep", FULL]);

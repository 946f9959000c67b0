// The main flows in Firefox and WebKit. `npm run test:full` runs them too.
import "./build.js";
import { ensureOtherBrowsers } from "./setup/other-browsers.js";
import { binOf } from "./setup/packages.js";
import { run } from "./setup/shell.js";

ensureOtherBrowsers();
run(process.execPath, [binOf("@playwright/test", "playwright"), "test", "tests/other-browsers"]);

import "./build.js";
import { ensureChromium } from "./setup/browser.js";
import { binOf } from "./setup/packages.js";
import { nativeEnvironment } from "./setup/rust.js";
import { run } from "./setup/shell.js";

run(process.execPath, [binOf("@playwright/test", "playwright"), "test", "--workers=1"], {
  env: { ...nativeEnvironment(), BFSCOPE_PACKAGES: "1", BFSCOPE_CHROMIUM: await ensureChromium() },
});

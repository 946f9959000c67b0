import "./build.js";
import { runPlaywright } from "./setup/playwright.js";

await runPlaywright(["--workers=1"], { BFSCOPE_PACKAGES: "1" });

import { existsSync } from "node:fs";
import { binOf } from "./packages.js";
import { aptInstall, attempt, fail, onPath, say } from "./shell.js";

/** The path of a Chromium to drive, fetched if there is none. */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    [
      process.env.BFSCOPE_CHROMIUM,
      ...["chromium", "google-chrome"].map(onPath),
      chromium.executablePath(),
    ].find((path) => path && existsSync(path));

  if (!find()) aptInstall(["chromium", "fonts-noto-cjk"]);
  if (!find()) {
    say("downloading Playwright's Chromium");
    attempt(process.execPath, [binOf("@playwright/test", "playwright"), "install", "chromium"]);
  }
  return (
    find() ?? fail("no Chromium was found. Please run: npx playwright install --with-deps chromium")
  );
}

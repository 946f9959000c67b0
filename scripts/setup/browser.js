import { existsSync } from "node:fs";
import { binOf } from "./packages.js";
import { aptInstall, attempt, fail, onPath, say } from "./shell.js";

const [HEADLESS_SHELL, FONTS] = ["chromium-headless-shell", "fonts-noto-cjk"];

/** The path of a Chromium to drive, fetched if there is none. */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    [
      process.env.BFSCOPE_CHROMIUM,
      ...["chromium", "google-chrome"].map(onPath),
      chromium.executablePath(),
    ].find((path) => path && existsSync(path));

  if (!find()) aptInstall(["chromium", FONTS]);
  if (!find()) {
    say("downloading Playwright's Chromium");
    attempt(process.execPath, [binOf("@playwright/test", "playwright"), "install", "chromium"]);
  }
  return (
    find() ?? fail("no Chromium was found. Please run: npx playwright install --with-deps chromium")
  );
}

/** The tests prefer the headless shell: the whole browser opens a window for each test, at twice the cost. */
export const findTestChromium = () => process.env.BFSCOPE_CHROMIUM || onPath(HEADLESS_SHELL);

export async function ensureTestChromium() {
  if (!findTestChromium()) aptInstall([HEADLESS_SHELL, FONTS]);
  return findTestChromium() ?? ensureChromium();
}

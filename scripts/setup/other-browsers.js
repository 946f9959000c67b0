import { existsSync } from "node:fs";
import { aptInstall, onPath } from "./shell.js";

const MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";

export const findFirefox = () =>
  process.env.BFSCOPE_FIREFOX ??
  onPath("firefox-esr") ??
  onPath("firefox") ??
  (existsSync(MAC_FIREFOX) ? MAC_FIREFOX : undefined);

/** WebKitGTK's driver, which needs a display to run on. */
export const findWebKit = () => onPath("Xvfb") && onPath("WebKitWebDriver");

/** Installs what is missing where that needs no sudo. The tests say what they have to skip. */
export function ensureOtherBrowsers() {
  const missing = [
    ...(findFirefox() ? [] : ["firefox-esr"]),
    ...(findWebKit() ? [] : ["webkit2gtk-driver", "xvfb"]),
  ];
  if (missing.length) aptInstall(missing);
}

import { ensureTestChromium } from "./browser.js";
import { ensureCompilers } from "./compilers.js";
import { binOf } from "./packages.js";
import { nativeEnvironment } from "./rust.js";
import { run } from "./shell.js";

/** The tag of the tests that `npm test` leaves to `npm run test:full`. */
export const FULL = "@full";

/** The listings are compiled, and their output is compared with the command line's. */
export function ensurePrograms() {
  run("cargo", ["build", "--quiet", "--profile", "test"], { env: nativeEnvironment() });
  ensureCompilers();
}

/** Runs Playwright's tests, with any arguments that the script itself was given. @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export async function runPlaywright(args, env) {
  const playwright = binOf("@playwright/test", "playwright");
  run(process.execPath, [playwright, "test", ...args, ...process.argv.slice(2)], {
    env: { ...nativeEnvironment(), ...env, BFSCOPE_CHROMIUM: await ensureTestChromium() },
  });
}

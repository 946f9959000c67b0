import { aptInstall, ask, say } from "./shell.js";

/** What runs the listings, and the Debian package of each. */
export const COMPILERS = {
  java: { command: "javac", debian: "default-jdk-headless" },
  python: { command: "python3", debian: "python3" },
  cpp: { command: "g++", debian: "g++" },
};

/** macOS has stubs on the path, so each one is asked. @param {{ command: string }} compiler */
export const isInstalled = ({ command }) => ask(command, ["--version"]) !== null;

/** Installs them where it can. Elsewhere their tests skip, or in CI fail. */
export function ensureCompilers() {
  const missing = Object.values(COMPILERS).filter((compiler) => !isInstalled(compiler));
  const packages = missing.map(({ debian }) => debian);
  if (!missing.length || aptInstall(packages)) return;
  say(
    `some listings cannot be tested. On Debian, please run: apt-get install ${packages.join(" ")}`,
  );
}

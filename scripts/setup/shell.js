import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tools live outside the checkout, so that a second clone need not fetch them again. */
export const cache =
  process.env.BFSCOPE_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "bfscope");

export const windows = process.platform === "win32";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** @param {string} message */
export function say(message) {
  console.error(`bfscope: ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/** Runs a command in view of the user. @param {string} command @param {string[]} args @param {Options} [options] */
export function attempt(command, args, options) {
  // Standard output stays clean for callers such as `npm pack --json`.
  return spawnSync(command, args, { cwd: root, stdio: [0, 2, 2], ...options }).status === 0;
}

/** @param {string} command @param {string[]} args @param {Options} [options] */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`this failed: ${command} ${args.join(" ")}`);
}

/** What a command prints, or null if it fails. @param {string} command @param {string[]} args @param {Options} [options] */
export function ask(command, args, options) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, ...options });
  return status === 0 ? String(stdout).trim() : null;
}

/** @param {string} name */
export function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, windows ? `${name}.exe` : name))
    .find((path) => existsSync(path));
}

/** Installs Debian packages where that needs no sudo. @param {string[]} packages */
export function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  say(`installing ${packages.join(", ")} with apt`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    attempt("apt-get", ["update", "-qq"], { env }) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages], { env })
  );
}

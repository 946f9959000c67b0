import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, root, say, windows } from "./shell.js";

/** Installs the npm packages, unless those of this lock file are already there. */
export function ensurePackages() {
  const stamp = join(root, "node_modules/.bfscope-lock");
  const lock = readFileSync(join(root, "package-lock.json"));
  const digest = createHash("sha256").update(lock).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  say("installing the npm packages");
  const args = ["ci", "--include=dev", "--ignore-scripts", "--dry-run=false"];
  if (!attempt("npm", args, { shell: windows })) fail(`please run: npm ${args.join(" ")}`);
  writeFileSync(stamp, digest);
}

/** The script behind a package's command, for running with Node on any system. @param {string} name @param {string} command */
export function binOf(name, command) {
  const folder = join(root, "node_modules", name);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[command]);
}

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/setup/shell.js";

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28, ...options });

export const ENGINE = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/bfscope");
export const engine = (args, input) => run(ENGINE, args, { input });

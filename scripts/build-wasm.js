import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { bindgenTool } from "./setup/bindgen.js";
import { WASM_TARGET, wasmEnvironment } from "./setup/rust.js";
import { cache, root, run, say } from "./setup/shell.js";

/** A folder of its own, since the wasm toolchain may not be the native one. */
export const WASM_FLAGS = [
  ...["--target", WASM_TARGET, "--no-default-features"],
  ...["--target-dir", join(root, "target/web")],
];

/** Only the site calls these, so an embedded player need not carry them. */
const SITE_ONLY = ["read", "recording_accepts"];

/** Writes the two wasm files and their bindings to build/. */
export async function buildWasm() {
  const env = wasmEnvironment();
  // Panic messages would otherwise carry the builder's own folders into the page.
  const folders = [process.env.CARGO_HOME ?? join(process.env.HOME ?? root, ".cargo"), cache];
  const remap = folders.map((folder) => `--remap-path-prefix=${folder}=`).join("\x1f");
  say("compiling the engine");
  run("cargo", ["build", "--quiet", "--lib", "--profile", "wasm", ...WASM_FLAGS], {
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: remap },
  });

  const compiled = join(root, "target/web", WASM_TARGET, "wasm/bfscope.wasm");
  const optimized = join(root, "build/site.wasm");
  if (existsSync(optimized) && statSync(optimized).mtimeMs > statSync(compiled).mtimeMs) return;
  run(bindgenTool("bindgen"), [compiled, "build"]);
  const { optimize } = await import("./optimize-wasm.js");
  const bound = join(root, "build/bfscope_bg.wasm");
  optimize(bound, join(root, "build/player.wasm"), SITE_ONLY);
  optimize(bound, optimized, []);
}

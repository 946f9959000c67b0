import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { bindgenTool } from "./setup/bindgen.js";
import { binOf } from "./setup/packages.js";
import { WASM_TARGET, wasmEnvironment } from "./setup/rust.js";
import { cache, root, run, say } from "./setup/shell.js";

/** A folder of its own, since the wasm toolchain may not be the native one. */
export const WASM_FLAGS = [
  ...["--target", WASM_TARGET, "--no-default-features"],
  ...["--target-dir", join(root, "target/web")],
];

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types"];

/** Writes build/bfscope.wasm and its bindings. */
export function buildWasm() {
  const env = wasmEnvironment();
  // Panic messages would otherwise carry the builder's own folders into the page.
  const folders = [process.env.CARGO_HOME ?? join(process.env.HOME ?? root, ".cargo"), cache];
  const remap = folders.map((folder) => `--remap-path-prefix=${folder}=`).join("\x1f");
  say("compiling the engine");
  run("cargo", ["build", "--quiet", "--lib", "--profile", "wasm", ...WASM_FLAGS], {
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: remap },
  });

  const compiled = join(root, "target/web", WASM_TARGET, "wasm/bfscope.wasm");
  const optimized = join(root, "build/bfscope.wasm");
  if (existsSync(optimized) && statSync(optimized).mtimeMs > statSync(compiled).mtimeMs) return;
  run(bindgenTool("bindgen"), [compiled, "build"]);
  run(process.execPath, [
    binOf("binaryen", "wasm-opt"),
    ...FEATURES.map((feature) => `--enable-${feature}`),
    ...["-Os", "--strip-debug", "--strip-producers", "build/bfscope_bg.wasm", "-o", optimized],
  ]);
}

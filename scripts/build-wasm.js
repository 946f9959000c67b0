import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bindgenTool } from "./setup/bindgen.js";
import { binOf } from "./setup/packages.js";
import { WASM_TARGET, wasmEnvironment } from "./setup/rust.js";
import { cache, root, run, say } from "./setup/shell.js";

/** A folder of its own, since the wasm toolchain may not be the native one. */
export const WASM_FLAGS = [
  ...["--target", WASM_TARGET, "--no-default-features"],
  ...["--target-dir", join(root, "target/web")],
];

/** The doctor's comes last: its bindings, which cover the others too, are the ones that stay. */
const BUILDS = [
  { name: "player", features: "", flags: [] },
  // The site reads texts as the doctor does. With no export that leads to the rest, the linker drops it.
  { name: "site", features: "doctor", flags: ["--cfg=site", "-Aunused"] },
  { name: "doctor", features: "doctor", flags: [] },
];

const RUSTC_FLAGS = [
  // Cargo skips link-time optimization for a crate that is also built as a library.
  ...["--crate-type", "cdylib", "--"],
  // At its default of 325, LLVM copies the standard library's string code into every caller.
  "-Cllvm-args=-inlinehint-threshold=100",
];

const WASM_OPT_FLAGS = [
  ...["-Os", "--strip-debug", "--strip-producers"],
  // A browser optimizes a hot function whole, so a small loop must not vanish into a large caller.
  "--one-caller-inline-max-function-size=60",
];

function isUpToDate() {
  const built = join(root, "build/doctor/bfscope.js");
  const rust = readdirSync(join(root, "src"), { recursive: true }).map((name) => `src/${name}`);
  const sources = ["Cargo.toml", "Cargo.lock", "scripts/build-wasm.js", ...rust];
  return (
    existsSync(built) &&
    sources.every((name) => statSync(join(root, name)).mtimeMs < statSync(built).mtimeMs)
  );
}

/** The page needs the catalogue before its wasm has started, so it is asked for here. */
async function writeCatalogue() {
  const engine = await import(pathToFileURL(join(root, "build/bfscope.js")).href);
  engine.initSync({ module: readFileSync(join(root, "build/bfscope_bg.wasm")) });
  const json = JSON.stringify(engine.catalogue());
  writeFileSync(join(root, "build/catalogue.js"), `export default ${json};\n`);
}

/** Writes the three wasm files, their bindings and the catalogue to build/. */
export async function buildWasm() {
  if (isUpToDate()) return;
  // Panic messages would otherwise carry the builder's own folders into the page.
  const folders = [process.env.CARGO_HOME ?? join(process.env.HOME ?? root, ".cargo"), cache];
  const remap = folders.map((folder) => `--remap-path-prefix=${folder}=`).join("\x1f");
  const env = { ...wasmEnvironment(), CARGO_ENCODED_RUSTFLAGS: remap };
  for (const { name, features, flags } of BUILDS) {
    say(`compiling the engine for the ${name}`);
    const build = ["rustc", "--quiet", "--lib", "--profile", "wasm", "--features", features];
    run("cargo", [...build, ...WASM_FLAGS, ...RUSTC_FLAGS, ...flags], { env });
    run(bindgenTool("bindgen"), [
      join(root, "target/web", WASM_TARGET, "wasm/bfscope.wasm"),
      "build",
    ]);
    run(process.execPath, [
      binOf("binaryen", "wasm-opt"),
      ...WASM_OPT_FLAGS,
      ...["build/bfscope_bg.wasm", "--output", `build/${name}.wasm`],
    ]);
  }
  await writeCatalogue();
  // A module of bindings holds one instance, and the doctor's runs beside the site's.
  for (const name of ["bfscope.js", "bfscope.d.ts"])
    cpSync(join(root, "build", name), join(root, "build/doctor", name));
}

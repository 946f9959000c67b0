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
  { name: "player", features: "" },
  { name: "doctor", features: "doctor" },
];

/** What the site asks of its wasm, besides all that the player does. */
const SITE_EXPORTS = ["read", "recording_accepts"];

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
  const built = join(root, "build/site.wasm");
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

/** @param {string} from @param {string} to */
const optimize = (from, to) =>
  run(process.execPath, [binOf("binaryen", "wasm-opt"), ...WASM_OPT_FLAGS, from, "--output", to]);

/** The site's wasm is the doctor's without what only the doctor reaches, which spares compiling a third. */
function writeSiteWasm() {
  const player = new WebAssembly.Module(readFileSync(join(root, "build/player.wasm")));
  const kept = [...WebAssembly.Module.exports(player).map(({ name }) => name), ...SITE_EXPORTS];
  const roots = kept.map((name) => ({ name, export: name, root: true }));
  writeFileSync(join(root, "build/site-exports.json"), JSON.stringify(roots));
  const files = ["build/bfscope_bg.wasm", "--graph-file", "build/site-exports.json"];
  // It lists all that it removes.
  run(
    process.execPath,
    [binOf("binaryen", "wasm-metadce"), ...files, "--output", "build/cut.wasm"],
    {
      stdio: ["ignore", "ignore", "inherit"],
    },
  );
  optimize("build/cut.wasm", "build/site.wasm");
}

/** Writes the three wasm files, their bindings and the catalogue to build/. */
export async function buildWasm() {
  if (isUpToDate()) return;
  // Panic messages would otherwise carry the builder's own folders into the page.
  const folders = [process.env.CARGO_HOME ?? join(process.env.HOME ?? root, ".cargo"), cache];
  const remap = folders.map((folder) => `--remap-path-prefix=${folder}=`).join("\x1f");
  const env = { ...wasmEnvironment(), CARGO_ENCODED_RUSTFLAGS: remap };
  for (const { name, features } of BUILDS) {
    say(`compiling the engine for the ${name}`);
    const build = ["rustc", "--quiet", "--lib", "--profile", "wasm", "--features", features];
    run("cargo", [...build, ...WASM_FLAGS, ...RUSTC_FLAGS], { env });
    run(bindgenTool("bindgen"), [
      join(root, "target/web", WASM_TARGET, "wasm/bfscope.wasm"),
      "build",
    ]);
    optimize("build/bfscope_bg.wasm", `build/${name}.wasm`);
  }
  await writeCatalogue();
  // A module of bindings holds one instance, and the doctor's runs beside the site's.
  for (const name of ["bfscope.js", "bfscope.d.ts"])
    cpSync(join(root, "build", name), join(root, "build/doctor", name));
  writeSiteWasm();
}

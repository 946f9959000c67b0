// wasm-bindgen's tools must be the crate's exact version. A few lines over its libraries
// build several times faster than `cargo install wasm-bindgen-cli`.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nativeEnvironment } from "./rust.js";
import { cache, root, run, say, windows } from "./shell.js";

const TOOLS = {
  bindgen: {
    library: "wasm-bindgen-cli-support",
    main: `let args: Vec<String> = std::env::args().collect();
      wasm_bindgen_cli_support::Bindgen::new().input_path(&args[1]).web(true).unwrap()
        .typescript(true).omit_default_module_path(true).generate(&args[2]).unwrap();`,
  },
  "test-runner": {
    library: "wasm-bindgen-cli",
    main: "wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os()).unwrap();",
  },
};

/** The path of a wasm-bindgen tool, built on first use. @param {keyof typeof TOOLS} name */
export function bindgenTool(name) {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  const file = windows ? `${name}.exe` : name;
  const folder = join(cache, `wasm-bindgen-${version}`);
  const tool = join(folder, file);
  if (existsSync(tool)) return tool;

  say(`building wasm-bindgen's ${name} ${version}, once, in ${folder}`);
  const { library, main } = TOOLS[name];
  const cwd = join(folder, `${name}-source`);
  const manifest = `[package]\nname = "${name}"\nedition = "2021"\nresolver = "3"\n[workspace]
[dependencies]\n${library} = "=${version}"\n[profile.dev]\ndebug = false\n`;
  mkdirSync(join(cwd, "src"), { recursive: true });
  writeFileSync(join(cwd, "Cargo.toml"), manifest);
  writeFileSync(join(cwd, "src/main.rs"), `fn main() { ${main} }\n`);
  run("cargo", ["build", "--quiet", "--target-dir", "target"], { cwd, env: nativeEnvironment() });
  copyFileSync(join(cwd, "target/debug", file), tool);
  rmSync(cwd, { recursive: true });
  return tool;
}

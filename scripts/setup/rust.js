import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, cache, fail, onPath, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const library = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { env });
  return library !== null && existsSync(library);
}

/** An environment whose `cargo` builds wasm: what is there, else rustup's, else conda-forge's. */
export function wasmEnvironment() {
  if (hasWasmTarget(process.env)) return process.env;

  const prefix = join(cache, `rust-${CONDA_RUST}`);
  const conda = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  if (hasWasmTarget(conda)) return conda;

  if (onPath("rustup")) {
    say("adding Rust's wasm target with rustup");
    attempt("rustup", ["target", "add", WASM_TARGET], { timeout: 300_000 });
    if (hasWasmTarget(process.env)) return process.env;
  }
  if (onPath("micromamba")) {
    say(`installing Rust with the wasm target from conda-forge, in ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages]);
    if (hasWasmTarget(conda)) return conda;
  }
  return fail(
    `Rust's wasm target is missing. With Rust from https://rustup.rs, please run: rustup target add ${WASM_TARGET}`,
  );
}

/** The environment for native builds: the user's own Rust where there is one. */
export function nativeEnvironment() {
  return onPath("cargo") ? process.env : wasmEnvironment();
}

/** @param {NodeJS.ProcessEnv} env */
export function ensureLinters(env) {
  const present = () =>
    ["fmt", "clippy"].every((tool) => ask("cargo", [tool, "--version"], { env }));
  if (present()) return;
  say("adding rustfmt and clippy with rustup");
  attempt("rustup", ["component", "add", "rustfmt", "clippy"]);
  if (!present()) fail("please run: rustup component add rustfmt clippy");
}

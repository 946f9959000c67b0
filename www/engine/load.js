import init from "../../build/bfscope.js";
import { InputError } from "./errors.js";

/** @type {() => BufferSource | Promise<BufferSource>} */
let source;
/** @type {Promise<{ memory: WebAssembly.Memory }> | undefined} */
let loading;

/** Each entry point says where its wasm is. @param {typeof source} bytes */
export function setEngineSource(bytes) {
  source = bytes;
}

/** Starts the one wasm instance that every player shares. */
export function loadEngine() {
  loading ??= (async () => init({ module_or_path: await source() }))().catch(() => {
    loading = undefined;
    throw new InputError({ code: "no-wasm" });
  });
  return loading;
}

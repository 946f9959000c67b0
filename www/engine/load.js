import init from "../../build/bfscope.js";
import { InputError, recognized } from "./errors.js";
import { allowsWasm, engine } from "./status.js";

/** @type {() => BufferSource | Promise<BufferSource>} */
let source;
/** @type {Promise<{ memory: WebAssembly.Memory }> | undefined} */
let loading;

/** Each entry point says where its wasm is. @param {typeof source} bytes */
export function setEngineSource(bytes) {
  source = bytes;
}

async function start() {
  try {
    const exports = await init({ module_or_path: await source() });
    Object.assign(engine, { memory: exports.memory, failure: null });
    return exports;
  } catch (cause) {
    engine.failure = (await allowsWasm())
      ? recognized(cause)
      : new InputError({ code: "no-wasm" }, { cause });
    loading = undefined;
    throw engine.failure;
  }
}

/** Starts the one wasm instance that every player shares. After a failure, the next call tries again. */
export function loadEngine() {
  loading ??= start();
  return loading;
}

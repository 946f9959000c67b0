// For classic scripts, which carry the wasm inside and make no request.
import { setEngineSource } from "./load.js";
import { unpack } from "./lzma.js";

/** @param {string} base64 Of the packed wasm. */
export function useInlineEngine(base64) {
  setEngineSource(() => unpack(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
}

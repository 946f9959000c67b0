// For classic scripts, which carry the wasm inside and make no request.
import { setEngineSource } from "./load.js";

/** @param {string} base64 Of the gzipped wasm. */
export function useInlineEngine(base64) {
  setEngineSource(() => {
    const gzipped = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const wasm = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(wasm).arrayBuffer();
  });
}

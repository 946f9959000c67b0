// For classic scripts, which carry the wasm inside and make no request.
import { setEngineSource } from "./load.js";

/** @param {string} base64 Of a gzipped wasm. */
export function unpackWasm(base64) {
  const text = atob(base64);
  const gzipped = new Uint8Array(text.length);
  // `Uint8Array.from` would take many times as long, and the first picture waits for this.
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  const wasm = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm).arrayBuffer();
}

/** @param {string} base64 Of the gzipped wasm. */
export function useInlineEngine(base64) {
  setEngineSource(() => unpackWasm(base64));
}

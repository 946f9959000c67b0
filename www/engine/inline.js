// For classic scripts, which carry the wasm inside and make no request.
import base64 from "../../build/bfscope.wasm";
import { setEngineSource } from "./load.js";

setEngineSource(() => {
  const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  return new Response(
    packed.stream().pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
});

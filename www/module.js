// dist/bfscope.mjs: the element and `record`, with the wasm in a file beside it.
import { setEngineSource } from "./engine/load.js";
import { definePlayer } from "./player/element.js";

export { record } from "./trace.js";

setEngineSource(async () => {
  const url = new URL("./bfscope.wasm", import.meta.url);
  // Node cannot fetch a file. Asking for `fs` this way keeps it from bundlers.
  const fs = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs");
  return fs ? fs.readFileSync(url) : (await fetch(url)).arrayBuffer();
});
definePlayer();

// dist/bfscope.mjs: the element, with the wasm in a file beside it.
import { setEngineSource } from "./engine/load.js";
import { definePlayer } from "./player/element.js";

setEngineSource(async () =>
  (await fetch(new URL("./bfscope.wasm", import.meta.url))).arrayBuffer(),
);
definePlayer();

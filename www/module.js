// dist/bfscope.mjs: the element and `record`. The wasm is inside, since many bundlers move a
// module without the files beside it.
import "./classic.js";

export { record } from "./trace.js";

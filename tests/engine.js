// The page's engine, in Node.
import { readFileSync } from "node:fs";
import { initSync } from "../build/bfscope.js";
import { initSync as initDoctor } from "../build/doctor/bfscope.js";
import { Run } from "../www/engine/run.js";

const module = readFileSync(new URL("../build/bfscope_bg.wasm", import.meta.url));
for (const start of [initSync, initDoctor]) start({ module });

export { readCases } from "../www/engine/request.js";

/** A search, recorded to its end. */
export function recorded(request) {
  const run = new Run(request);
  while (!run.complete) run.recordSlice();
  return run;
}

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import binaryen from "binaryen";

const { Features } = binaryen;
const FEATURES = [
  Features.MutableGlobals,
  Features.BulkMemory,
  Features.BulkMemoryOpt,
  Features.NontrappingFPToInt,
  Features.SignExt,
  Features.ReferenceTypes,
  Features.Multivalue,
];

/** A panic's message has nowhere to go in this target, so these may as well trap at once. */
const PANICS = /::panicking::|::(slice_index_fail|unwrap_failed|expect_failed|handle_error)\b/;

/** @type {{ compress: (bytes: Uint8Array, level: number) => number[] }} */
const lzma = createRequire(import.meta.url)("lzma");

/** @param {Uint8Array} bytes */
const pack = (bytes) => Uint8Array.from(lzma.compress(bytes, 7));

/** Writes the optimized wasm, and beside it the packed form. @param {string} from @param {string} to @param {string[]} dropped Exports to leave out. */
export function optimize(from, to, dropped) {
  const module = binaryen.readBinary(readFileSync(from));
  module.setFeatures(FEATURES.reduce((all, feature) => all | feature));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    if (!PANICS.test(binaryen.getFunctionInfo(each).name)) continue;
    Reflect.get(binaryen, "Function").setBody(each, module.unreachable());
  }
  for (const name of dropped) module.removeExport(name);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(1);
  // A browser optimizes a hot function whole, so a small loop must not vanish into a large caller.
  binaryen.setOneCallerInlineMaxSize(60);
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers"]);
  const bytes = module.emitBinary();
  module.dispose();
  writeFileSync(`${to}.lzma`, pack(bytes));
  writeFileSync(to, bytes);
}

// How the engine is doing, which tells a lack of memory or of WebAssembly from a bug.

export const engine = {
  /** Once it has started. @type {WebAssembly.Memory | null} */
  memory: null,
  /** Why it last failed to start. @type {unknown} */
  failure: null,
};

const PAGE_BYTES = 1 << 16;
/** Room for the longest text, at three bytes to a character. */
const TEXT_BYTES = 24 << 20;
const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

/** Whether this page may run any WebAssembly at all. */
export async function allowsWasm() {
  try {
    await WebAssembly.instantiate(Uint8Array.from(EMPTY_MODULE));
    return true;
  } catch {
    return false;
  }
}

/** Whether the engine could double all that it holds. Its own memory never shrinks, so another is tried. @param {WebAssembly.Memory} memory */
function couldGrow({ buffer }) {
  try {
    new WebAssembly.Memory({ initial: (3 * buffer.byteLength + TEXT_BYTES) / PAGE_BYTES });
    return true;
  } catch {
    return false;
  }
}

/** @param {unknown} thrown */
export function isLackOfMemory(thrown) {
  // Rust traps in the same way on a panic and on an allocation that fails.
  if (engine.memory && thrown instanceof WebAssembly.RuntimeError) return !couldGrow(engine.memory);
  // Browsers have no type of error for this, only their own words.
  return /out of memory|allocation failed|could not allocate/i.test(String(thrown));
}

// Runs programs in one Pyodide. Before each run its memory is put back as it was, which takes about
// 2 ms. So nothing passes from one run to the next, and a run can be abandoned at any point.
import { MOST_MEMORY } from "./limits.js";
import { createStreams } from "./streams.js";

/** @import { Job } from "./types.js" */

const SIGINT = 2;
/** A fixed seed gives a set of strings the same order on every visit. */
export const ENVIRONMENT = { PYTHONHASHSEED: "0" };

/** Thrown through Python's own stack, to end a run. */
class Reported extends Error {}

/** Python then raises a MemoryError. @param {WebAssembly.Memory} memory */
function capMemory(memory) {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("no memory");
    return grow(pages);
  };
}

/** Returns a function that puts the memory back. The C stack is empty, so it is left out. @param {any} wasm */
function snapshot(wasm) {
  const [pointer, stackTop] = [wasm.stackSave(), wasm._emscripten_stack_get_base()];
  const statics = wasm.HEAPU8.slice(0, wasm._emscripten_stack_get_end());
  const heap = wasm.HEAPU8.slice(stackTop, wasm._sbrk(0));
  return () => {
    wasm.HEAPU8.set(statics);
    wasm.HEAPU8.set(heap, stackTop);
    wasm.stackRestore(pointer);
  };
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide @param {Record<string, string>} harness By file name.
 * @param {{ onBegin(): void, onStep(step: string): void }} listener
 */
export function createInterpreter(pyodide, harness, { onBegin, onStep }) {
  /** Emscripten's module. Pyodide's own runPython would give up for good when a run is abandoned. */
  const wasm = /** @type {any} */ (pyodide)._module;
  /** @param {string} code */
  const execute = (code) => wasm._PyRun_SimpleString(wasm.stringToNewUTF8(code));

  const folder = `${pyodide.runPython("import site; site.getsitepackages()[0]")}/harness`;
  pyodide.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries(harness))
    pyodide.FS.writeFile(`${folder}/${name}`, text);
  pyodide.runPython("from harness import judge; judge.set_up()");

  const streams = createStreams(pyodide.FS, {
    steps: onStep,
    report(text) {
      throw new Reported(text);
    },
  });
  let deadline = Number.POSITIVE_INFINITY;
  let polls = 0;
  // Python polls this for a signal as it runs. Reading the clock every time would slow it down.
  const signals = {
    get 0() {
      const isDue = ++polls % 16 === 0 && (streams.isFlooded() || performance.now() > deadline);
      return isDue ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
  capMemory(wasm.memory);

  const restoreBare = snapshot(wasm);
  /** @type {{ program: string, mostSteps: number, restore(): void } | undefined} */
  let prepared;

  /** The harness's report, as JSON. */
  function runToReport() {
    try {
      execute("judge.run()");
      return JSON.stringify({ crash: { kind: "other", message: "Python could not go on" } });
    } catch (error) {
      if (error instanceof Reported) return error.message;
      const kind = /call stack|recursion/i.test(String(error)) ? "stack" : "other";
      return JSON.stringify({ crash: { kind, message: String(error) } });
    }
  }

  /** @param {Job} job */
  return ({ program, input, seconds, mostSteps }) => {
    deadline = Number.POSITIVE_INFINITY;
    if (prepared?.program !== program || prepared.mostSteps !== mostSteps) {
      restoreBare();
      streams.reset(program, "");
      execute(`judge.prepare(${mostSteps})`);
      prepared = { program, mostSteps, restore: snapshot(wasm) };
    } else prepared.restore();
    streams.reset(program, input);
    polls = 0;
    onBegin();
    const start = performance.now();
    deadline = start + seconds * 1000;
    const report = runToReport();
    const milliseconds = performance.now() - start;
    return { report, milliseconds, flooded: streams.isFlooded(), ...streams.printed() };
  };
}

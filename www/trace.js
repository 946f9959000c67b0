// Recording and reading a trace, with no DOM. The types are in bfscope.d.mts.
import { clamp } from "./clamp.js";
import { loadEngine } from "./engine/load.js";
import { Run, UNSEEN } from "./engine/run.js";

const STATUSES = /** @type {const} */ (["waiting", "current", "visited"]);

/** @type {typeof import("./bfscope.d.mts").record} */
export async function record(problem, input, options = {}) {
  await loadEngine();
  const run = new Run({ ...options, problem: String(problem), input });
  await run.record();
  /** Numbers wrap on their way into wasm, so steps are clamped here. @param {number} step */
  const at = (step) => {
    if (run.freed) throw new Error("This trace has been freed.");
    return run.at(clamp(Math.floor(step) || 0, 0, run.length));
  };
  return {
    length: run.length,
    output: run.output,
    event: (step) => at(step).event,
    frontier: (step) =>
      run.frontier(at(step), 0, Number.POSITIVE_INFINITY).map(({ id }) => run.stateOf(id)),
    known(step, state) {
      const id = state.every(Number.isInteger) ? run.idOf(state) : null;
      if (id === null || `${run.stateOf(id)}` !== `${state}`) return null;
      const { status, value, count, parents } = run.known(at(step).step, id);
      if (status === UNSEEN) return null;
      const predecessor = parents.length ? run.stateOf(parents[0]) : null;
      return { status: STATUSES[status - 1], value, count: count < 0 ? null : count, predecessor };
    },
    free: () => run.free(),
  };
}

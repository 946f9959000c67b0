// Recording and reading a trace, with no DOM. The types are in bfscope.d.mts.
import { clamp } from "./clamp.js";
import { recognized } from "./engine/errors.js";
import { loadEngine } from "./engine/load.js";
import { ENGINE_OPTIONS } from "./engine/options.js";
import { Run, UNSEEN } from "./engine/run.js";

const STATUSES = /** @type {const} */ (["waiting", "current", "visited"]);

const NUMERIC = ["number", "string", "bigint"];
/** As in `{ moves: 8 }` and `{ start: 1 }`. */
const MAY_BE_NUMBERS = ["moves", "start", "goal"];

/** As `typeof`, but null and arrays have names of their own. @param {unknown} value */
const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** @param {string} name @param {unknown} value @param {string} expected @param {string[]} types */
function checkType(name, value, expected, types) {
  if (!types.includes(typeOf(value)))
    throw new TypeError(`bfscope: ${name} must be ${expected}, but got ${typeOf(value)}.`);
}

/** The options that were given. @param {Record<string, any> | null} options */
function givenOptions(options) {
  checkType("options", options, "an object", ["object", "null"]);
  return Object.fromEntries(
    Object.entries(ENGINE_OPTIONS).flatMap(([name, kind]) => {
      const value = options?.[name];
      // False comes from such as `variant: isWrong && "visited-2d"`.
      if (value == null || value === false) return [];
      if (kind === "number") checkType(`options.${name}`, value, "a number", NUMERIC);
      else if (kind === "flag") checkType(`options.${name}`, value, "a boolean", ["boolean"]);
      else
        checkType(
          `options.${name}`,
          value,
          "a string",
          MAY_BE_NUMBERS.includes(name) ? NUMERIC : ["string"],
        );
      return [[name, value]];
    }),
  );
}

/** @type {typeof import("./bfscope.d.mts").record} */
export async function record(problem, input, options = {}) {
  checkType("problem", problem, "a string or a number", NUMERIC);
  checkType("input", input, "a string", ["string"]);
  const request = { ...givenOptions(options), problem: String(problem), input };
  await loadEngine();
  const run = new Run(request);
  await run.record().catch((thrown) => {
    run.free();
    throw recognized(thrown);
  });
  const refuseIfFreed = () => {
    if (run.freed) throw new Error("This trace has been freed.");
  };
  /** Numbers wrap on their way into wasm, so steps are clamped here. @param {number} step */
  const at = (step) => {
    checkType("step", step, "a number", ["number", "string"]);
    refuseIfFreed();
    return run.at(clamp(Math.floor(step) || 0, 0, run.length));
  };
  /** @type {string[] | null} */
  let names = null;
  return {
    length: run.length,
    output: run.output,
    // A large graph's names take as long to copy out as its search does, so they wait to be asked for.
    get names() {
      refuseIfFreed();
      names ??= run.graph && Array.from({ length: run.columns }, (_, id) => run.nameOf([id]));
      return names;
    },
    event: (step) => at(step).event,
    frontier: (step) =>
      run.frontier(at(step), 0, Number.POSITIVE_INFINITY).map(({ id }) => run.stateOf(id)),
    known(step, state) {
      if (!ArrayBuffer.isView(state)) checkType("state", state, "an array", ["array"]);
      const id = run.idOf(state);
      if (id === null || `${run.stateOf(id)}` !== `${state}`) return null;
      const { status, value, count, parent } = run.known(at(step).step, id);
      if (status === UNSEEN) return null;
      const predecessor = parent === null ? null : run.stateOf(parent);
      return { status: STATUSES[status - 1], value, count: count < 0 ? null : count, predecessor };
    },
    free: () => run.free(),
  };
}

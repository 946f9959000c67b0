// Runs a Python program on the engine's tests.
import { Check, canCheck } from "../../../build/doctor/bfscope.js";
import { PROBLEMS } from "../../catalogue.js";
import { clamp } from "../../clamp.js";
import { nextTask, Run } from "../../engine/run.js";
import { runPython } from "../python/python.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Outcome } from "../python/types.js" */
/** @import { Report } from "./types.js" */

export const SECONDS = { small: 5, large: 10, otherSample: 1, witness: 0.3, leastWait: 1 };
const [SEED, SLICE_MS, MOST_TIMEOUTS] = [0, 10, 2];
/** How long a program is supposed to take until it has finished a run. */
const UNTRIED_MS = 100;
/** These end a program whatever its input. */
const FATAL = ["syntax", "missingFile", "missingModule"];

/** Takes away what a blog or a chat adds to code, and leaves each line in its place. @param {string} text */
export const runnable = (text) =>
  text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^```.*$/gm, "");

/** @param {Problem} problem @param {Outcome} outcome Of a run on its sample. */
function solvesSample(problem, { ending, output }) {
  if (ending !== "finished") return false;
  const run = new Run({ problem: problem.id });
  while (!run.complete) run.recordSlice();
  const isRight = run.accepts(output);
  run.free();
  return isRight;
}

/** @param {Problem} problem */
const sampleOf = ({ sample }) => `${sample.trimEnd()}\n`;

/** @param {string} program @param {Problem} problem @param {AbortSignal} signal */
async function othersSolved(program, problem, signal) {
  const solved = [];
  let timeouts = 0;
  for (const other of PROBLEMS.filter((each) => each !== problem && canCheck(each.id))) {
    /** @param {string} input */
    const run = (input) => runPython(program, input, { seconds: SECONDS.otherSample, signal });
    const sample = sampleOf(other);
    const outcome = await run(sample);
    if (solvesSample(other, outcome)) {
      // An answer that needs only the first of several lines is right by chance.
      const firstLine = sample.replace(/\n.*/s, "\n");
      if (firstLine === sample || !solvesSample(other, await run(firstLine))) solved.push(other);
    }
    if (outcome.ending === "timeout" && ++timeouts === MOST_TIMEOUTS) break;
  }
  // An exercise may read just what its general problem does, and is the likelier of the two.
  const exercises = solved.filter(({ number }) => number);
  return exercises.length ? exercises : solved;
}

/**
 * A first run, on the problem's sample. If that goes wrong, `suited` has the other problems whose
 * samples the program does solve, since it may have been written for one of those.
 * @param {string} program @param {Problem} problem @param {AbortSignal} signal
 */
export async function tryOut(program, problem, signal) {
  const outcome = await runPython(program, sampleOf(problem), { seconds: SECONDS.small, signal });
  const isFatal = FATAL.includes(outcome.crash?.kind ?? "");
  const isInDoubt = !isFatal && outcome.ending !== "timeout" && !solvesSample(problem, outcome);
  return {
    outcome,
    isFatal,
    suited: isInDoubt ? await othersSolved(program, problem, signal) : [],
  };
}

/** @param {Check} check @param {{ id: number, large: boolean }} test @param {Outcome} outcome */
function tell(check, { id, large }, { ending, output, crash }) {
  // The page's Python has less memory and stack than a judge's, so that is no fault of the program.
  const isTooLarge = large && (crash?.kind === "memory" || crash?.kind === "stack");
  if (ending === "timeout" || ending === "flood" || isTooLarge) check.timedOut(id);
  else if (crash) check.crashed(id, output, crash.message);
  else check.printed(id, output);
}

/** Once a program has run out of time, twenty times its usual run is long enough to wait. @param {number[]} times Of its finished runs, in milliseconds. */
function shortWait(times) {
  const usual = times.toSorted((a, b) => a - b)[times.length >> 1] ?? UNTRIED_MS;
  return clamp(Math.round((20 * usual) / 1000), SECONDS.leastWait, SECONDS.small);
}

/**
 * If it is stopped, the report is the best so far. `outcome` is that of a failing input on which the
 * program did not finish.
 * @param {string} program @param {Problem} problem @param {AbortSignal} signal
 * @param {(report: Report, isLarge: boolean) => void} watch
 * @param {boolean} hasTimedOut Whether it already has, on the sample.
 * @returns {Promise<{ report: Report, outcome?: Outcome }>}
 */
export async function checkProgram(program, problem, signal, watch, hasTimedOut) {
  const check = new Check(problem.id, SEED);
  /** @type {Map<string, Outcome>} */
  const unfinished = new Map();
  /** @type {number[]} */
  const times = [];
  let isEndless = hasTimedOut;
  try {
    for (let [next, yielded] = [check.advance(), 0]; next.kind !== "done"; next = check.advance()) {
      if (next.large || performance.now() - yielded > SLICE_MS) {
        watch(check.report(), Boolean(next.large));
        await nextTask();
        yielded = performance.now();
      }
      signal.throwIfAborted();
      if (next.kind !== "run") continue;
      const small = isEndless ? shortWait(times) : SECONDS.small;
      const seconds = next.large ? SECONDS.large : small;
      const outcome = await runPython(program, next.input, { seconds, signal });
      if (outcome.ending === "finished") times.push(outcome.milliseconds);
      else unfinished.set(next.input, { ...outcome, output: "" });
      isEndless ||= outcome.ending === "timeout" && !next.large;
      tell(check, next, outcome);
    }
  } catch (error) {
    if (!signal.aborted) {
      check.free();
      throw error;
    }
  }
  const report = check.report();
  check.free();
  return { report, outcome: unfinished.get(report.input) };
}

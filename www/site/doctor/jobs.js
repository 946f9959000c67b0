// The engine's diagnosis and counterexample searches, run in slices.
import { Diagnosis, Hunt } from "../../../build/doctor/bfscope.js";
import { reporting } from "../../engine/errors.js";
import { resolve } from "../../engine/request.js";
import { nextTask } from "../../engine/run.js";

/** @typedef {import("../../engine/request.js").Request} Request */
/** @typedef {{ input: string, output: string }} Counterexample */

const [SLICE_MS, EVENTS_PER_CALL] = [10, 1 << 16];

/** Stops early, without complaint, if `signal` fires or `watch` returns true. @param {Hunt | Diagnosis} job @param {AbortSignal} signal @param {() => unknown} [watch] */
async function drive(job, signal, watch) {
  for (let over = false; !over && !signal.aborted; ) {
    const deadline = performance.now() + SLICE_MS;
    while (!over && performance.now() < deadline)
      over = reporting(() => job.advance(EVENTS_PER_CALL));
    if (watch?.() === true) return;
    if (!over) await nextTask();
  }
}

/**
 * The verdict on an output, and then after each further input with its output.
 * @param {Request} request @param {string} printed @param {[string, string][]} further @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").Verdict[]>}
 */
export async function diagnose(request, printed, further, signal) {
  const { name, text, options } = resolve(request);
  const job = reporting(() => new Diagnosis(name, text, printed, options));
  try {
    const verdicts = [];
    for (const pair of [null, ...further]) {
      if (pair && !signal.aborted) reporting(() => job.add(...pair));
      await drive(job, signal);
      verdicts.push(job.verdict());
    }
    return verdicts;
  } finally {
    job.free();
  }
}

/**
 * Shrinks the request's input; with none, searches the small ones. If it is cancelled, the result
 * is the best so far.
 * @param {Request} request @param {AbortSignal} signal
 * @param {(tried: number, best: Counterexample | null) => unknown} [watch] Returns true to stop.
 * @returns {Promise<Counterexample | null>}
 */
export async function hunt(request, signal, watch) {
  const { name, options } = resolve(request);
  const job = reporting(() => new Hunt(name, request.input, options));
  let [tried, best] = [0, /** @type {Counterexample | null} */ (null)];
  const look = () => {
    const found = job.tried() === tried ? null : job.best();
    if (found) best = { input: found[0], output: found[1] };
    tried = job.tried();
    return watch?.(tried, best);
  };
  try {
    await drive(job, signal, look);
    return best;
  } finally {
    job.free();
  }
}

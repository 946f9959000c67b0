// Runs a user's Python in the page, one run at a time. Python starts on first use, and again
// whenever a run has cost it its sandbox.
import built from "../../../build/python.json";
import { MOST_STEPS } from "../../engine/recorded-data.js";
import { BYTES, download } from "./download.js";
import { outcomeOf } from "./outcome.js";
import { recordingOf } from "./recording.js";
import { Session } from "./session.js";

export { PythonUnavailable } from "./download.js";

/** @import { Files, Outcome, Progress } from "./types.js" */

export const PYTHON = { version: built.version, bytes: BYTES };

/** @type {Files | undefined} */
let files;
/** @type {Session | undefined} */
let session;
/** @type {Progress | undefined} */
let progress;
/** @type {((progress: Progress) => void) | undefined} */
let watcher;
const preparation = new AbortController();
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * Does the work after all that was asked for before. A stop rejects at once, even if the work lingers.
 * @template T @param {() => Promise<T>} work @param {AbortSignal} [signal] @returns {Promise<T>}
 */
function inTurn(work, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = () => reject(signal?.reason);
    signal?.addEventListener("abort", stop);
    turn = turn
      .then(() => signal?.throwIfAborted())
      .then(work)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", stop));
  });
}

/** @param {Progress} now */
function report(now) {
  progress = now;
  watcher?.(now);
}

/** @param {AbortSignal} [signal] */
async function started(signal) {
  files ??= await download(report, signal);
  if (!session?.isOpen) {
    report({ loaded: BYTES, total: BYTES });
    session = new Session(files);
  }
  await session.started;
  signal?.throwIfAborted();
  return session;
}

/** @param {{ onProgress?: (progress: Progress) => void, signal?: AbortSignal }} [options] */
export async function startPython({ onProgress, signal } = {}) {
  watcher = onProgress;
  // It may be on its way already.
  if (progress) watcher?.(progress);
  try {
    await inTurn(() => started(signal), signal);
  } catch (error) {
    // A download that has stalled must not outlast a stop.
    preparation.abort();
    throw error;
  } finally {
    if (watcher === onProgress) watcher = undefined;
  }
}

/** Starts Python ahead of its first run, unless the user is saving data. That run tries again, and tells of a failure. */
export function preparePython() {
  const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
  if (!progress && !connection?.saveData) inTurn(() => started(preparation.signal)).catch(() => {});
}

/**
 * Rejects only for a stop, or with PythonUnavailable. A fault of the program is an outcome.
 * @param {string} program @param {string} input
 * @param {{ seconds?: number, record?: boolean, signal?: AbortSignal }} [options]
 * @returns {Promise<Outcome>}
 */
export function runPython(program, input, { seconds = 2, record = false, signal } = {}) {
  return inTurn(async () => {
    const job = { program, input, seconds, mostSteps: record ? MOST_STEPS : 0 };
    const { result, steps } = await (await started(signal)).run(job, signal);
    const outcome = outcomeOf(result);
    return { ...outcome, recording: record ? recordingOf(steps, program, outcome) : null };
  }, signal);
}

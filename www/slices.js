// Long work, written as a generator that yields wherever it may be interrupted.
import { nextTask } from "./engine/run.js";

const SLICE_MS = 8;

/** @template T @param {Generator<void, T>} work */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Lets the page take its turns meanwhile. @param {Generator<void, unknown>} work @param {() => boolean} isAbandoned */
export async function finishInSlices(work, isAbandoned) {
  let deadline = performance.now() + SLICE_MS;
  while (!isAbandoned() && !work.next().done) {
    if (performance.now() < deadline) continue;
    await nextTask();
    deadline = performance.now() + SLICE_MS;
  }
}

// Makes a raw run of the steps that harness/recorder.py sent. A program has other lists and
// functions than those of its search, so only the likeliest kind of queue is kept.
import { MOST_STEPS } from "./limits.js";
import { lineOf, parsed } from "./outcome.js";

/** @import { Item, Outcome, RawRun, RawStep } from "./types.js" */

/** The likeliest first: deques, heaps and Queues; lists taken from the front; recursion; stacks. */
const KINDS = ["queue", "list", "calls", "stack"];
export const MOST_SENT = KINDS.length * (MOST_STEPS + 1);
const LONGEST_STEP = 20_000;

/** @param {unknown} value @returns {value is Item} */
const isItem = (value, depth = 0) =>
  Array.isArray(value)
    ? depth < 4 && value.every((part) => isItem(part, depth + 1))
    : value === null || typeof value !== "object";

/** @param {unknown[]} sent @returns {RawStep[][]} For each kind. */
function stepsByKind(sent) {
  /** @type {RawStep[][]} */
  const steps = KINDS.map(() => []);
  for (const json of sent) {
    const step = parsed(json, LONGEST_STEP);
    if (!Array.isArray(step)) continue;
    const [from, queue, kind, line, item = null] = step;
    if (["push", "push-front", "take"].includes(kind) && Number.isInteger(queue) && isItem(item))
      steps[KINDS.indexOf(from)]?.push({ kind, item, line: lineOf(line) ?? undefined, queue });
  }
  return steps;
}

/** The queues that were taken from, and whether one was then pushed onto, as a search's is. @param {RawStep[]} steps */
function useOf(steps) {
  const taken = new Set();
  let isFed = false;
  for (const { kind, queue } of steps) {
    if (kind === "take") taken.add(queue);
    else isFed ||= taken.has(queue);
  }
  return { steps, taken, isFed };
}

/** @param {unknown[]} sent @param {string} source @param {Omit<Outcome, "recording">} outcome @returns {RawRun} */
export function recordingOf(sent, source, { ending, output }) {
  const uses = stepsByKind(sent).map(useOf);
  const { steps, taken } =
    uses.find(({ isFed }) => isFed) ?? uses.find(({ taken }) => taken.size) ?? uses[0];
  const kept = steps.slice(0, MOST_STEPS).filter(({ queue }) => !taken.size || taken.has(queue));
  const numbers = new Map([...new Set(kept.map(({ queue }) => queue))].map((id, at) => [id, at]));
  return {
    steps: kept.map((step) => ({ ...step, queue: numbers.get(step.queue) })),
    cut: steps.length > MOST_STEPS,
    source,
    printed: output,
    ending: ending === "finished" ? ending : ending === "crashed" ? "crash" : "timeout",
  };
}

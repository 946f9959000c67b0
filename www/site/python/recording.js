// Makes a raw run of the steps that harness/recorder.py sent. A program has other lists and
// functions than those of its search, so only the likeliest kind of queue is kept.
import { MOST_STEPS } from "../../engine/recorded-data.js";
import { readLog } from "../recorded/log.js";
import { lineOf, parsed } from "./outcome.js";

/** @import { Item, RawRun, RawStep } from "../recorded/raw.js" */
/** @import { Outcome } from "./types.js" */

/** `depth` is how deep a call is in its recursion, or -1. @typedef {RawStep & { depth: number }} Sent */

/** The likeliest first: deques, heaps and Queues; lists taken from the front; recursion; stacks. */
const KINDS = ["queue", "list", "calls", "stack"];
export const MOST_SENT = KINDS.length * (MOST_STEPS + 1);
const LONGEST_STEP = 20_000;

/** @param {unknown} value @returns {value is Item} */
const isItem = (value, depth = 0) =>
  Array.isArray(value)
    ? depth < 4 && value.every((part) => isItem(part, depth + 1))
    : value === null || typeof value !== "object";

/** @param {unknown[]} sent @returns {Sent[][]} For each kind. */
function stepsByKind(sent) {
  /** @type {Sent[][]} */
  const steps = KINDS.map(() => []);
  for (const json of sent) {
    const step = parsed(json, LONGEST_STEP);
    if (!Array.isArray(step)) continue;
    const [from, queue, kind, line, item = null, depth] = step;
    if (["push", "push-front", "take"].includes(kind) && Number.isInteger(queue) && isItem(item))
      steps[KINDS.indexOf(from)]?.push({
        kind,
        item,
        line: lineOf(line) ?? undefined,
        queue,
        depth,
      });
  }
  return steps;
}

/** The queues that were pushed onto after a take, as a search's is. @param {RawStep[]} steps */
function fedIn(steps) {
  const [taken, fed] = [new Set(), new Set()];
  for (const { kind, queue } of steps) {
    if (kind === "take") taken.add(queue);
    else if (taken.has(queue)) fed.add(queue);
  }
  return fed;
}

/** @param {RawStep} step */
const isTake = ({ kind }) => kind === "take";

/** Leaves out queues that hold a path, which are never taken from, or the input, which are taken from first. @param {Sent[]} steps */
function searchesIn(steps) {
  const [takes, fed] = [steps.filter(isTake), fedIn(steps)];
  if (!takes.length) return steps;
  const lines = new Set(takes.filter(({ queue }) => fed.has(queue)).map(({ line }) => line));
  const searches = new Set(takes.filter(({ line }) => lines.has(line)).map(({ queue }) => queue));
  const start = Math.max(
    0,
    steps.findIndex(({ queue }) => searches.has(queue)),
  );
  const kept = new Set(takes.map(({ queue }) => queue));
  for (const { queue } of steps.slice(0, start).filter(isTake)) kept.delete(queue);
  return steps.filter(({ queue }) => kept.has(queue));
}

/** Gives each call the step that took its caller. @param {Sent[]} steps @returns {RawStep[]} */
function withCallers(steps) {
  const takes = new Map();
  return steps.map(({ depth, ...step }, index) => {
    if (!(depth >= 0)) return step;
    // A call is taken in the very next step.
    takes.set(`${step.queue} ${depth}`, index + 2);
    return { ...step, from: takes.get(`${step.queue} ${depth - 1}`) ?? 0 };
  });
}

/** @param {unknown[]} sent @returns {RawRun} */
function watchedIn(sent) {
  const kinds = stepsByKind(sent);
  const steps =
    kinds.find((each) => fedIn(each).size) ?? kinds.find((each) => each.some(isTake)) ?? kinds[0];
  const kept = searchesIn(steps.slice(0, MOST_STEPS));
  const numbers = new Map([...new Set(kept.map(({ queue }) => queue))].map((id, at) => [id, at]));
  return {
    steps: withCallers(kept).map((step) => ({ ...step, queue: numbers.get(step.queue) })),
    cut: steps.length > MOST_STEPS,
  };
}

/** The program's own `visit` lines. If there is one for each watched take, they get its line. @param {string} errors @param {RawRun} watched */
function loggedIn(errors, watched) {
  const log = readLog(errors);
  const [visits, takes] = [log?.steps.filter(isTake), watched.steps.filter(isTake)];
  if (!visits?.length) return null;
  if (visits.length === takes.length)
    for (const [index, { line }] of takes.entries()) visits[index].line = line;
  return log;
}

/** @param {unknown[]} sent @param {string} source @param {Omit<Outcome, "recording">} outcome @returns {RawRun} */
export function recordingOf(sent, source, { ending, output, errors, line }) {
  const watched = watchedIn(sent);
  return {
    // Someone who prints their states knows best what they are.
    ...(loggedIn(errors, watched) ?? watched),
    source,
    printed: output,
    endLine: line,
    ending: ending === "finished" ? ending : ending === "crashed" ? "crash" : "timeout",
  };
}

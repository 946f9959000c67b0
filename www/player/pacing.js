// The pace of play when no speed is chosen: move by move, so that the rule is seen, then by visit,
// and then by level, so that the wave is seen.
import { clamp } from "../clamp.js";

/** @import { Run } from "../engine/run.js" */

export const UNITS = /** @type {const} */ (["event", "visit", "level"]);

/** @typedef {typeof UNITS[number]} Unit */
/** A step, and how long to wait before showing it. @typedef {{ step: number, ms: number, unit: Unit }} Beat */

/** With the last step's animation, this stays under 45 seconds. */
const WHOLE_MS = 42_000;
const ROUTE_MS = 3000;
const FRAME_MS = 1000 / 60;
/** The wait for each unit when there is no hurry. */
const CALM_MS = { event: 1000, visit: 700, level: 600 };
/** While play gathers pace, each wait is this share of the last. */
const QUICKENING = 0.94;
/** How many events, and then visits, are shown one by one. */
const [FIRST_EVENTS, FIRST_VISITS] = [10, 18];

/** The first `most` steps after `from` and before `to` at which a unit begins. @param {Run} run @param {Unit} unit @param {number} from @param {number} to @param {number} most */
function firstOf(run, unit, from, to, most) {
  const steps = [];
  for (let step = from; steps.length < most; steps.push(step)) {
    step = unit === "event" ? step + 1 : (run.find(unit, step, true) ?? to);
    if (step >= to) break;
  }
  return steps;
}

/** Every unit up to `to`, or an even sample of them if they would outnumber the frames. @param {Run} run @param {Unit} unit @param {number} from @param {number} to @param {number} ms */
function allOf(run, unit, from, to, ms) {
  if (to <= from) return [];
  const most = Math.floor(ms / FRAME_MS);
  const steps = firstOf(run, unit, from, to, most);
  if (steps.length < most) return [...steps, to];
  const sample = steps.flatMap((_, index) =>
    firstOf(run, unit, from + Math.floor(((to - from) * index) / most), to, 1),
  );
  return [...new Set(sample), to];
}

/**
 * Waits that fit into `ms`. They begin at `first`, and with `quickening` they shorten until the rest fit.
 * @param {number[]} steps @param {Unit} unit @param {number} first @param {number} ms
 * @returns {Beat[]}
 */
function timed(steps, unit, first, ms, quickening = 1) {
  let left = ms;
  return steps.map((step, index) => {
    const even = left / (steps.length - index);
    // A slow start may take only what the other beats can spare.
    const spare = left - (steps.length - index - 1) * Math.max(FRAME_MS, even / 2);
    const slow = quickening < 1 ? Math.min(spare, first * quickening ** index) : 0;
    const wait = Math.min(first, Math.max(even, slow));
    left -= wait;
    return { step, ms: wait, unit };
  });
}

/** @param {Beat[]} beats */
export const durationOf = (beats) => beats.reduce((sum, { ms }) => sum + ms, 0);

/** The first events and visits, each sooner than the last. @param {Run} run @param {number} from @param {number} to */
function opening(run, from, to) {
  // The last of these visits is played out, unless it has very many moves.
  const nextVisit = run.find("visit", from + FIRST_EVENTS - 1, true) ?? to;
  const events = firstOf(run, "event", from, to, Math.min(nextVisit - from, 1.5 * FIRST_EVENTS));
  const visits = firstOf(run, "visit", events.at(-1) ?? from, to, FIRST_VISITS);
  /** @param {number[]} steps @param {Unit} unit @param {number} quickening @returns {Beat[]} */
  const quicker = (steps, unit, quickening) =>
    steps.map((step, index) => ({ step, ms: CALM_MS[unit] * quickening ** index, unit }));
  return [...quicker(events, "event", 0.96), ...quicker(visits, "visit", QUICKENING)];
}

/**
 * The steps to show after `from`, ending on `to`. Their number does not grow with the trace.
 * @param {Run} run @param {number} from @param {number} to @param {Unit | null} unit Null gathers pace.
 * @returns {Beat[]}
 */
export function schedule(run, from, to, unit) {
  /** @param {Unit} by @param {number} after @param {number} until @param {number} ms */
  const stretch = (by, after, until, ms, first = CALM_MS[by], quickening = 1) =>
    timed(allOf(run, by, after, until, ms), by, first, ms, quickening);
  const isShort = (to - from) * CALM_MS.event <= WHOLE_MS;
  if (unit === "event" || (isShort && !unit)) return stretch("event", from, to, WHOLE_MS);

  const searchEnd = clamp(run.searchEnd, from, to);
  const route = stretch("event", searchEnd, to, ROUTE_MS, 300);
  const first = unit ? [] : opening(run, from, searchEnd);
  const left = WHOLE_MS - durationOf([...first, ...route]);
  // A depth-first search has no levels.
  const by = run.problem.frontier === "calls" ? "visit" : (unit ?? "level");
  const begun = first.at(-1);
  // Levels may be slower than the last visits and still be a faster pace, but more visits may not.
  const wait = begun?.unit === by ? begun.ms : CALM_MS[by];
  const after = begun?.step ?? from;
  const rest = stretch(by, after, searchEnd, left, wait, unit ? 1 : QUICKENING ** 3);
  return [...first, ...rest, ...route];
}

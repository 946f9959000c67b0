// How much of the line a whole search touches, so that the axis need not change as it plays.

/** @import { Run } from "../../engine/run.js" */

/**
 * @typedef {object} Reach
 * @property {number} low
 * @property {number} high One past the last position. A move that leaves the line counts.
 * @property {number} last The highest position that is reached.
 * @property {number} levels How many different times there are.
 * @property {number[]} earliest The first positions to be reached, in order.
 */

/** Past this many states, a picture samples the line instead of drawing each one. */
const MOST_LISTED = 1500;
const MOST_SCANNED = 200_000;
const NUMBERS_AN_ARRIVAL = 4;

/** @type {WeakMap<Run, Reach>} */
const reaches = new WeakMap();

/** @param {Run} run @returns {Reach} */
function measure(run) {
  const { pushes, deepest } = run.at(run.length);
  const isScanned = run.complete && pushes <= MOST_SCANNED && run.columns <= 10 * MOST_SCANNED;
  const arrivals = isScanned ? run.arrivals() : [];
  const earliest = [];
  let [low, high] = isScanned ? [run.start, run.start] : [run.first, run.columns - 1];
  for (let at = 0; at < arrivals.length; at += NUMBERS_AN_ARRIVAL) {
    if (earliest.length < MOST_LISTED) earliest.push(arrivals[at]);
    low = Math.min(low, arrivals[at]);
    high = Math.max(high, arrivals[at]);
  }
  const outside = run.movesFrom(high).flatMap(({ id, state }) => (id === null ? state : []));
  return { low, last: high, high: Math.max(high, ...outside) + 1, levels: deepest + 1, earliest };
}

/** @param {Run} run */
export function reachOf(run) {
  const reach = reaches.get(run) ?? measure(run);
  if (run.complete) reaches.set(run, reach);
  return reach;
}

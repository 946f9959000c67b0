// What can be wrong with a sweep in particular: how it parts the states into searches.

/** @import { Finding } from "../../engine/recorded-data.js" */
/** @import { Arrival, Follower } from "./follow.js" */

/**
 * `isWhole` says whether the run was recorded to its end, and `expanded` has the arrivals from which it went on.
 * @typedef {import("./judge.js").Outcome & { isWhole: boolean, expanded: Set<Arrival | undefined> }} Known
 */

/** The first move that is left out, so that what is joined takes two searches. @param {Follower} follower @param {Map<number | null, Arrival>} firsts @returns {Finding | null} */
function leftOut(follower, firsts) {
  for (const { id, state, taken } of firsts.values()) {
    const left = follower
      .movesFrom(id)
      .find((move) => Number(firsts.get(move.id)?.root.number) > taken);
    if (left) return { kind: "never", step: taken, state: left.state, other: state };
  }
  return null;
}

/** The first search that seems to begin before the last is done. A move too few would do that, and so would one too many. @param {Arrival[]} firsts @returns {Finding | null} */
function interrupted(firsts) {
  let latest = firsts[0]?.root;
  for (const { root, state } of firsts) {
    if (root.number < latest.number)
      return { kind: "stray", step: latest.number, state: latest.state, other: state };
    latest = root;
  }
  return null;
}

/** Every sweep's output begins with its number of searches. @param {string | null} output */
const countIn = (output) => Number.parseInt(output ?? "", 10);

/** The first arrival that no move explains, and at which no search can begin. @param {Follower} follower @param {Arrival[]} arrivals @param {Known} known @returns {Finding | null} */
function fromNowhere({ right, guessesStarts }, arrivals, { isWhole, printed, expanded }) {
  const roots = arrivals.filter(({ parent }) => !parent);
  const cells = new Set(arrivals.map(({ id }) => id).filter((id) => id !== null));
  const countsEveryStart = !guessesStarts && countIn(printed) === roots.length;
  // Some sweeps call their search on every cell, and it turns water away without counting it.
  const mayScanWater = !isWhole || (cells.size === right.rows * right.columns && !countsEveryStart);
  const stray = roots.find(
    (root) => !root.isLegal && (root.id === null || !mayScanWater || expanded.has(root)),
  );
  return stray ? { kind: "stray", step: stray.number, state: stray.state } : null;
}

/** The first land cell that leads nowhere, in a program that tries every move from any cell that it accepts. @param {Arrival[]} firsts @param {Known} known @returns {Finding | null} */
function turnedAway(firsts, { triesEveryMove, accepted, expanded }) {
  if (!triesEveryMove || accepted !== false) return null;
  const left = new Set([...expanded].map((arrival) => arrival?.id));
  const land = firsts.find(({ id }) => !left.has(id));
  return land ? { kind: "dropped", step: land.taken, state: land.state } : null;
}

/** @param {Follower} follower @param {Arrival[]} arrivals @param {Known} known @returns {Finding | null} */
export function faultOfSweep(follower, arrivals, known) {
  /** The first arrival at each state. @type {Map<number | null, Arrival>} */
  const firsts = new Map();
  for (const arrival of arrivals)
    if (arrival.isLegal && !firsts.has(arrival.id)) firsts.set(arrival.id, arrival);
  const stray = fromNowhere(follower, arrivals, known);
  if (stray) return stray;
  if (follower.guessesStarts && follower.recurses) return interrupted([...firsts.values()]);
  if (!known.isWhole) return null;
  return turnedAway([...firsts.values()], known) ?? leftOut(follower, firsts);
}

/** Whether a split or a join could be hidden in a run that looks right. @param {Follower} follower @param {string | null} printed */
export const mayHideFault = ({ guessesStarts, right }, printed) =>
  guessesStarts && countIn(printed) !== countIn(right.output);

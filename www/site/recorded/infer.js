// Works out what an item's numbers mean: the reading under which the fewest steps break a rule.

/** @import { Role } from "../../spaces/recorded.js" */
/** @import { Arrival, Follower, Reading } from "./follow.js" */

const STEPS_TRIED = 600;

/** A move is likelier than a new search, and one into a wall or off the grid is at least a move. @param {Arrival} arrival */
function misfitOf({ isLegal, parent, move }) {
  if (!parent) return isLegal ? 0.25 : 2;
  return isLegal ? 0 : move ? 0.5 : 1;
}

/** Every way to give some roles a column each, with those in their own order first. @param {Role[]} wanted @param {Role[]} roles @returns {Role[][]} */
function placings([role, ...rest], roles) {
  if (!role) return [roles];
  // Two of one role are in order.
  const isFree = (/** @type {number} */ at) =>
    roles[at] === "nothing" && at > roles.lastIndexOf(role);
  return roles.flatMap((_, at) =>
    isFree(at)
      ? placings(
          rest,
          roles.map((each, place) => (place === at ? role : each)),
        )
      : [],
  );
}

/** The first arrivals under a reading, and how badly they fit. It gives up past `most`. @param {Follower} follower @param {Reading} reading @param {number} most */
function trial(follower, reading, most) {
  /** @type {Set<Arrival>} */
  const arrivals = new Set();
  /** @type {Map<Arrival | undefined, number>} */
  const outside = new Map();
  let misfit = 0;
  for (const { arrival } of follower.follow(reading)) {
    if (arrival.number > STEPS_TRIED || misfit >= most) break;
    if (arrivals.has(arrival)) continue;
    arrivals.add(arrival);
    // Past the edge of the space there are no rules, so what follows fits as well as the way out did.
    const inherited = outside.get(arrival.parent?.arrival);
    const own = inherited ?? misfitOf(arrival);
    if (inherited !== undefined || arrival.id === null) outside.set(arrival, own);
    misfit += own;
  }
  return { reading, arrivals: [...arrivals], misfit };
}

/** The share of the moves at which a column grows by their cost. @param {any[]} column @param {Arrival[]} arrivals */
function agreement(column, arrivals) {
  const rises = arrivals.flatMap(({ number, parent, move }) =>
    parent && move ? [[column[number - 1] - column[parent.number - 1], move.cost]] : [],
  );
  const grows = rises.some(([rise]) => rise > 0);
  return grows ? rises.filter(([rise, cost]) => rise === cost).length / rises.length : 0;
}

/** @param {Follower} follower @returns {Reading} */
export function inferReading(follower) {
  const { right, meanings, columns } = follower;
  /** @type {Role[]} */
  const none = columns.map(() => "nothing");
  let best = trial(follower, { roles: none, base: meanings.bases[0] }, 0);
  best.misfit = Number.POSITIVE_INFINITY;
  for (const form of meanings.forms(right)) {
    for (const base of meanings.bases) {
      for (const roles of placings(form, none)) {
        const tried = trial(follower, { roles, base }, best.misfit);
        if (tried.misfit < best.misfit) best = tried;
      }
    }
  }
  const { roles, base } = best.reading;
  const shares = columns.map((column, at) =>
    roles[at] === "nothing" ? agreement(column, best.arrivals) : 0,
  );
  const most = Math.max(...shares);
  const distance = most >= 0.5 ? shares.indexOf(most) : -1;
  return { roles: roles.map((role, at) => (at === distance ? "distance" : role)), base };
}

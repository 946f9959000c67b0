// Works out what an item's numbers mean: the reading that leaves the least unexplained.

/** @import { Role } from "../../spaces/recorded.js" */
/** @import { Arrival, Follower, Reading } from "./follow.js" */

const STEPS_TRIED = 600;
/** How much each oddity counts against a reading. A move that breaks a rule is at least a move. */
const ODDITY = {
  /** An item breaks a rule, but the program does not go on from it. */
  dropped: 0.02,
  /** A count of the walls broken begins above 0, as one of the breaks left would. */
  headStart: 0.1,
  /** A free move goes to the back of a deque, or a dear one to its front. */
  wrongEnd: 0.1,
  /** A move that follows a negative index, or one break too many. */
  beyond: 0.15,
  newSearch: 0.25,
  missedStart: 0.25,
  intoWall: 0.3,
  /** A move leads to the right cell, with a wrong count of the walls broken. */
  wrongLayer: 0.3,
  /** A number changes, and the reading has no use for it. */
  idleChange: 0.5,
  offGrid: 0.5,
  /** A sweep comes to every state sooner or later, whatever its moves. */
  unswept: 0.5,
  sweptAgain: 0.75,
  jump: 1,
  /** Few programs keep a cell as one number. */
  numberedCell: 1.75,
  strangeStart: 2,
};

/** @param {Follower} follower @param {Arrival} arrival One that begins a search. @param {boolean} isAgain */
function oddityOfStart(follower, { isLegal, id }, isAgain) {
  const { sweeps } = follower.right.problem;
  if (isLegal && sweeps) return isAgain ? ODDITY.sweptAgain : ODDITY.newSearch;
  if (isLegal) return isAgain ? ODDITY.newSearch : 0;
  // Some sweeps call their search on every cell, and leave it to turn water away.
  if (sweeps && id !== null) return ODDITY.intoWall;
  return follower.isGoalCell(id) ? ODDITY.newSearch : ODDITY.strangeStart;
}

/** @param {Follower} follower @param {Arrival} arrival @param {Arrival} from */
function oddityOfMove(follower, arrival, from) {
  const { isLegal, move, number, parent, state } = arrival;
  const { kind } = follower.steps[number - 1];
  const isAtWrongEnd = follower.usesFront && (kind === "push-front") !== (move?.cost === 0);
  if (isLegal) return isAtWrongEnd ? ODDITY.wrongEnd : 0;
  if (!move) {
    const isBeside =
      follower.right.problem.layered && follower.moveTo(parent, state.slice(0, 2), false);
    return isBeside ? ODDITY.wrongLayer : ODDITY.jump;
  }
  const isPastEnd = follower.placeOf(from) === null && from.state.every((number) => number >= 0);
  if (from.id === null) return isPastEnd ? ODDITY.jump : ODDITY.beyond;
  return follower.placeOf(arrival) === null ? ODDITY.offGrid : ODDITY.intoWall;
}

/**
 * A program that checks an item only after taking it queues many that break a rule. So from the
 * second on, such an item counts in full only once the program goes on from it.
 * @param {boolean} sweeps @returns {(arrival: Arrival, oddity: number) => number}
 */
function discountOfDropped(sweeps) {
  /** @type {Map<Arrival | undefined, number>} */
  const owed = new Map();
  return (arrival, oddity) => {
    const { isLegal, parent, move, id } = arrival;
    const due = owed.get(parent?.arrival) ?? 0;
    if (due) owed.set(parent?.arrival, 0);
    const isBeside = parent ? move && parent.arrival.isLegal : sweeps && id !== null;
    if (isLegal || !isBeside) return due + oddity;
    const isFirst = !owed.size;
    owed.set(arrival, isFirst ? 0 : oddity);
    return due + (isFirst ? oddity : ODDITY.dropped);
  };
}

/** Every way to give some roles a column each, with those in their own order first. @param {Role[]} wanted @param {Role[]} roles @returns {Role[][]} */
function placings([role, ...rest], roles) {
  if (!role) return [roles];
  // Two of one role are in order.
  const free = [...roles.keys()].filter(
    (at) => roles[at] === "nothing" && at > roles.lastIndexOf(role),
  );
  return free.flatMap((at) => placings(rest, withRole(roles, at, role)));
}

/** @param {Role[]} roles @param {number} place @param {Role} role */
const withRole = (roles, place, role) => roles.map((each, at) => (at === place ? role : each));

/** Of the columns with no role, takes for the distance the one that grows most as the moves cost. @param {any[][]} columns @param {Role[]} roles @param {Arrival[]} arrivals */
function withDistance(columns, roles, arrivals) {
  const moves = arrivals.filter(({ parent }) => parent);
  let [changes, best] = [0, { place: -1, explained: 0 }];
  for (const [place, column] of columns.entries()) {
    if (roles[place] !== "nothing") continue;
    const rises = moves.map(
      ({ number, parent }) => column[number - 1] - column[Number(parent?.number) - 1],
    );
    const changed = rises.filter(Boolean).length;
    const unlike = rises.filter(
      (rise, at) => rise !== (moves[at].move?.cost ?? 1) && !Number.isNaN(rise),
    );
    const explained = changed - unlike.length;
    changes += changed;
    if (explained > best.explained) best = { place, explained };
  }
  return { roles: withRole(roles, best.place, "distance"), idle: changes - best.explained };
}

/** How badly the first steps fit a reading. It gives up past `most`. @param {Follower} follower @param {Reading} reading @param {number} most */
function trial(follower, { roles, base }, most) {
  const { right } = follower;
  const { sources, problem } = right;
  /** @type {Set<Arrival>} */
  const arrivals = new Set();
  const [starts, reached] = [new Set(), new Set()];
  const discounted = discountOfDropped(problem.sweeps);
  let misfit = follower.columns[roles.indexOf("used")]?.[0] ? ODDITY.headStart : 0;
  if (roles.includes("cell")) misfit += ODDITY.numberedCell;
  for (const { arrival } of follower.follow({ roles, base })) {
    if (arrival.number > STEPS_TRIED || misfit > most) break;
    if (arrivals.has(arrival)) continue;
    arrivals.add(arrival);
    const { parent, id, isLegal } = arrival;
    const oddity = parent
      ? oddityOfMove(follower, arrival, parent.arrival)
      : oddityOfStart(follower, arrival, starts.has(id));
    misfit += discounted(arrival, oddity);
    if (isLegal) reached.add(id);
    if (!parent && isLegal) starts.add(id);
  }
  misfit += problem.sweeps
    ? ODDITY.unswept * (right.at(right.length).visits - reached.size)
    : ODDITY.missedStart * (sources.length - starts.size);
  const full = withDistance(follower.columns, roles, [...arrivals]);
  return { reading: { roles: full.roles, base }, misfit: misfit + ODDITY.idleChange * full.idle };
}

/**
 * The readings that fit best, the likeliest first.
 * @param {Follower} follower @param {Follower} [witness] Another run of the same program. A run on a tiny input may fit many readings.
 * @returns {Reading[]}
 */
export function inferReadings(follower, witness) {
  const { right, meanings, columns } = follower;
  const isAlike = witness?.columns.length === columns.length;
  /** @type {Role[]} */
  const none = columns.map(() => "nothing");
  let best = [{ roles: none, base: meanings.bases[0] }];
  let least = Number.POSITIVE_INFINITY;
  for (const form of meanings.forms(right)) {
    for (const base of meanings.bases) {
      for (const roles of placings(form, none)) {
        const own = trial(follower, { roles, base }, least);
        const other = isAlike ? trial(witness, { roles, base }, least - own.misfit) : null;
        const misfit = own.misfit + (other?.misfit ?? 0);
        const { reading } = other?.reading.roles.includes("distance") ? other : own;
        if (misfit < least) [best, least] = [[reading], misfit];
        else if (misfit === least) best.push(reading);
      }
    }
  }
  return best;
}

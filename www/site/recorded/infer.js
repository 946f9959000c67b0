// Works out what an item's numbers mean: the reading that leaves the least unexplained.

/** @import { Role } from "../../spaces/recorded.js" */
/** @import { Arrival, Follower, Reading } from "./follow.js" */

const STEPS_TRIED = 600;
/** How much each oddity counts against a reading. A move that breaks a rule is at least a move. */
const ODDITY = {
  /** A count of the walls broken begins above 0, as one of the breaks left would. */
  headStart: 0.1,
  /** A move that follows one out of the space. */
  beyond: 0.15,
  newSearch: 0.25,
  intoWall: 0.3,
  /** A number changes, and the reading has no use for it. */
  idleChange: 0.5,
  offGrid: 0.5,
  jump: 1,
  strangeStart: 2,
};

/** @param {Follower} follower @param {Arrival} arrival */
function oddityOf(follower, arrival) {
  const { isLegal, parent, move } = arrival;
  if (!parent)
    return isLegal || follower.isGoalCell(arrival.id) ? ODDITY.newSearch : ODDITY.strangeStart;
  if (isLegal) return 0;
  if (!move) return ODDITY.jump;
  if (parent.arrival.id === null) return ODDITY.beyond;
  return follower.placeOf(arrival) === null ? ODDITY.offGrid : ODDITY.intoWall;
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
  /** @type {Set<Arrival>} */
  const arrivals = new Set();
  let misfit = follower.columns[roles.indexOf("used")]?.[0] ? ODDITY.headStart : 0;
  for (const { arrival } of follower.follow({ roles, base })) {
    if (arrival.number > STEPS_TRIED || misfit >= most) break;
    if (arrivals.has(arrival)) continue;
    arrivals.add(arrival);
    misfit += oddityOf(follower, arrival);
  }
  const full = withDistance(follower.columns, roles, [...arrivals]);
  return { reading: { roles: full.roles, base }, misfit: misfit + ODDITY.idleChange * full.idle };
}

/** @param {Follower} follower @returns {Reading} */
export function inferReading(follower) {
  const { right, meanings, columns } = follower;
  /** @type {Role[]} */
  const none = columns.map(() => "nothing");
  let best = {
    reading: { roles: none, base: meanings.bases[0] },
    misfit: Number.POSITIVE_INFINITY,
  };
  for (const form of meanings.forms(right)) {
    for (const base of meanings.bases) {
      for (const roles of placings(form, none)) {
        const tried = trial(follower, { roles, base }, best.misfit);
        if (tried.misfit < best.misfit) best = tried;
      }
    }
  }
  return best.reading;
}

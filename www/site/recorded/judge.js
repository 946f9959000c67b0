// Compares a run with the right search, by state and distance. A program has its own order of
// moves, and may stop early, repeat or prune, so it is blamed only for what spoils its answer.
import { seeksWayOut } from "./follow.js";
import { faultOfSweep, mayHideFault } from "./sweep.js";

/** @import { Finding, Recorded } from "../../engine/recorded-data.js" */
/** @import { Arrival, Follower, Reading, Take } from "./follow.js" */

/**
 * `triesEveryMove` says that the program was seen to queue places off the grid, and to drop them.
 * @typedef {Pick<Recorded, "accepted" | "ending" | "cut" | "printed"> & { triesEveryMove?: boolean }} Outcome
 */

const NEVER = Number.POSITIVE_INFINITY;
/** The outputs that depend on distances, and not only on what is reached. */
const MEASURED = ["number", "time-and-count", "time-and-route", "farthest", "table"];
/** Past this many states, one shortest route stands for them all. */
const MOST_STATES_FOR_ALL_ROUTES = 30_000;

/** @template T @param {T[]} items @param {(item: T) => number} size */
const smallest = (items, size) =>
  items.reduce((best, item) => (size(item) < size(best) ? item : best), items[0]);

/** @param {Finding["kind"]} kind @param {Arrival} arrival @param {Partial<Finding>} [more] @returns {Finding} */
const blame = (kind, { number, state, distance, parent }, more) => ({
  kind,
  step: number,
  state,
  other: parent?.arrival.state,
  wrong: distance,
  ...more,
});

class Judge {
  /** The right distance of each state, in order of arrival. @type {Map<number | null, number>} */
  distances = new Map();
  /** @type {Map<number, number>} */
  parents = new Map();
  /** The program's arrivals at each state. @type {Map<string, Arrival[]>} */
  #byState = new Map();

  /** @param {Follower} follower @param {Arrival[]} arrivals @param {Take[]} takes @param {Outcome} outcome */
  constructor(follower, arrivals, takes, outcome) {
    const { right, keyOf } = follower;
    this.follower = follower;
    this.right = right;
    this.arrivals = arrivals;
    this.takes = takes;
    this.outcome = outcome;
    this.isMeasured = MEASURED.includes(right.problem.prints);
    this.counts = right.problem.secondArray === "count";
    this.isWhole = outcome.ending === "finished" && !outcome.cut;
    /** The arrivals from which the program went on. */
    this.expanded = new Set(arrivals.map(({ parent }) => parent?.arrival));
    const strays = arrivals.filter((arrival) => !arrival.isLegal && !this.#wrapsTo(arrival));
    /** Whether it queues anything, and checks a state only once it takes it. */
    this.checksLate = strays.length > 0 && !strays.some((stray) => this.expanded.has(stray));
    const facts = right.arrivals();
    for (let at = 0; at < facts.length; at += 4) {
      const [id, distance, parent] = [facts[at], facts[at + 1], facts[at + 2]];
      // In an escape, the states that count are those that the runner gets to before the fire.
      if (seeksWayOut(right) && id !== right.start && !this.distances.has(parent)) continue;
      this.distances.set(id, distance);
      this.parents.set(id, parent);
    }
    for (const arrival of arrivals) {
      const same = this.#byState.get(keyOf(arrival.state)) ?? [];
      this.#byState.set(keyOf(arrival.state), same);
      same.push(arrival);
    }
  }

  /** The state that a negative index stands for in Python. @param {Arrival} arrival */
  #wrapsTo({ state }) {
    const wrapped = this.follower.meanings.wrapped?.(this.right, state);
    return wrapped && `${wrapped}` !== `${state}` && this.right.idOf(wrapped) !== null
      ? wrapped
      : null;
  }

  /** @param {number | null} id */
  #distanceOf(id) {
    return this.distances.get(id) ?? NEVER;
  }

  /** The program's nearest arrival at a state. @param {number} id @returns {Arrival | undefined} */
  #bestAt(id) {
    const all = this.#byState.get(this.follower.keyOf(this.right.stateOf(id))) ?? [];
    return smallest(all, ({ distance }) => distance);
  }

  /** @param {number} id */
  #hasRight(id) {
    const best = this.#bestAt(id);
    return Boolean(best) && (!this.isMeasured || best?.distance === this.#distanceOf(id));
  }

  /** @param {number | null} id */
  #isGoal(id) {
    const { right, follower } = this;
    if (id === null) return false;
    if (!seeksWayOut(right)) return follower.isGoalCell(id);
    return follower.movesFrom(id).some(({ state }) => right.idOf(state) === null);
  }

  /** The first arrival, on the way to one, that is sooner than the rules allow. @param {Arrival} last */
  #tooSoon(last) {
    let first = last;
    for (let at = last.parent?.arrival; at; at = at.parent?.arrival)
      if (at.distance < this.#distanceOf(at.id)) first = at;
    if (!first.isLegal) return this.#illegal(first);
    return blame("early", first, { right: this.distances.get(first.id) ?? -1 });
  }

  /** @param {Arrival} arrival */
  #illegal(arrival) {
    return blame(this.follower.placeOf(arrival) === null ? "outside" : "jump", arrival);
  }

  /** How the program fails at a state that it should have reached from another. @param {number} id @param {number} from @returns {Finding | null} */
  #missed(id, from) {
    const { right, takes } = this;
    const [best, distance, state] = [this.#bestAt(id), this.#distanceOf(id), right.stateOf(id)];
    if (best && best.distance < distance) return this.#tooSoon(best);
    // A recording that ends early may not have come that far.
    const hasPassed = this.isMeasured && takes.some((take) => take.distance > distance);
    if (!this.isWhole && !hasPassed) return null;
    if (from < 0) return { kind: "start", step: this.follower.steps.length, state };
    const origin = this.#bestAt(from);
    const other = right.stateOf(from);
    if (best) return blame("late", best, { other, right: distance });
    const step = Math.min(origin?.taken ?? NEVER, this.follower.steps.length);
    return { kind: "never", step, state, other, right: distance };
  }

  /** For each state on a shortest route, the next one, from the goal backwards. */
  #routes() {
    const { right, distances } = this;
    const route = [...right.route];
    if (!this.isMeasured || distances.size > MOST_STATES_FOR_ALL_ROUTES)
      return new Map(route.map((id, at) => [id, route[at - 1]]));
    const length = this.#distanceOf(route[0]);
    /** @type {Map<number | null, number[]>} */
    const before = new Map();
    /** @type {Map<number, number | undefined>} */
    const next = new Map();
    for (const id of this.parents.keys()) {
      const distance = this.#distanceOf(id);
      if (distance === length && this.#isGoal(id)) next.set(id, undefined);
      for (const move of distance > length ? [] : this.follower.movesFrom(id))
        if (this.#distanceOf(move.id) === distance + move.cost)
          before.set(move.id, [...(before.get(move.id) ?? []), id]);
    }
    for (const id of next.keys())
      for (const from of before.get(id) ?? []) if (!next.has(from)) next.set(from, id);
    return next;
  }

  /** The arrival at the goal that the program's answer would rest on. */
  #goalReached() {
    const first = this.takes.find(({ arrival }) => this.#isGoal(this.follower.placeOf(arrival)));
    if (first?.number === this.follower.steps.length)
      return { ...first.arrival, distance: first.distance };
    const all = this.arrivals.filter((arrival) => this.#isGoal(this.follower.placeOf(arrival)));
    return all.length ? smallest(all, ({ distance }) => distance) : undefined;
  }

  /** Whether it ended at a state from which it could see the goal. @param {number} length */
  #stopsInSight(length) {
    const { accepted, printed } = this.outcome;
    const sees = (/** @type {Take} */ { arrival, distance }) =>
      this.follower
        .movesFrom(arrival.id)
        .some(
          ({ id, cost }) => this.#isGoal(id) && (!this.isMeasured || distance + cost === length),
        );
    const givesUp = accepted === false && !(this.isMeasured && /^\s*\d/.test(printed ?? ""));
    // One that counts routes sees the goal from several states, and need never queue it.
    return !givesUp && this.takes.slice(this.counts ? 0 : -1).some(sees);
  }

  /** Where the last of the shortest routes is lost. Any that was dropped before was not needed. */
  #lostRoute() {
    const length = this.right.route.length ? this.#distanceOf(this.right.route[0]) : NEVER;
    const goal = this.#goalReached();
    if (length === NEVER || (this.isMeasured && goal && goal.distance < length))
      return goal ? this.#tooSoon(goal) : null;
    const isFound = goal
      ? !this.isMeasured || goal.distance === length
      : this.#stopsInSight(length);
    if (isFound) return this.counts && this.outcome.accepted === false ? this.#uncounted() : null;
    const [from, id] = [...this.#routes()].find(([state]) => this.#hasRight(state)) ?? [];
    if (from === undefined) return null;
    if (id !== undefined) return this.#missed(id, from);
    const other = this.right.stateOf(this.parents.get(from) ?? from);
    return goal ? blame("late", goal, { step: goal.taken, other, right: length }) : null;
  }

  /** A count of the shortest routes needs every state on them. */
  #uncounted() {
    const lost = [...this.#routes().keys()].findLast(
      (id) => !this.#isGoal(id) && !this.#hasRight(id),
    );
    return lost === undefined ? null : this.#missed(lost, this.parents.get(lost) ?? -1);
  }

  /** With no goal, every state matters. */
  #lostState() {
    for (const [id, parent] of this.parents)
      if (!this.#hasRight(id)) return this.#missed(id, parent);
    return null;
  }

  /** Whether a negative index has marked a cell, which the program then never gets to. @param {Arrival} arrival */
  #shutsOut(arrival) {
    const state = !this.checksLate && this.#wrapsTo(arrival);
    const id = state ? this.right.idOf(state) : null;
    return id !== null && this.distances.has(id) && !this.#bestAt(id);
  }

  /** The first illegal arrival that may have mattered. */
  #brokenRule() {
    const last = this.outcome.ending === "crash" && this.takes.at(-1)?.arrival;
    const first = this.arrivals.find(
      (arrival) =>
        !arrival.isLegal &&
        arrival.parent?.arrival.id != null &&
        (this.expanded.has(arrival) ||
          arrival === last ||
          this.distances.has(arrival.id) ||
          this.#shutsOut(arrival)),
    );
    return first ? this.#illegal(first) : null;
  }

  /** The first illegal move, though it leads nowhere. A repeat or a place that does not exist would show that the program drops such items. */
  #keptStray() {
    const { arrivals } = this;
    const drops = this.#byState.size < arrivals.length || arrivals.some(({ id }) => id === null);
    return drops ? undefined : arrivals.find(({ isLegal }) => !isLegal);
  }

  /** The first take of a state while a nearer one waits. @returns {Finding | null} */
  #brokenOrder() {
    const since = (/** @type {Arrival} */ { number, taken, parent }) =>
      number === taken ? (parent?.number ?? number) : number;
    const coming = [...this.arrivals].sort((a, b) => since(b) - since(a));
    /** By distance. @type {Map<number, Set<Arrival>>} */
    const waiting = new Map();
    for (const { number, arrival, distance } of this.isMeasured ? this.takes : []) {
      for (let next = coming.at(-1); next && since(next) < number; next = coming.at(-1)) {
        if (next.taken > number)
          waiting.set(next.distance, (waiting.get(next.distance) ?? new Set()).add(next));
        coming.pop();
      }
      const same = waiting.get(arrival.distance);
      if (same?.delete(arrival) && !same.size) waiting.delete(arrival.distance);
      const least = Math.min(...waiting.keys());
      const [nearer] = least < distance ? (waiting.get(least) ?? []) : [];
      if (nearer)
        return blame("order", arrival, {
          step: number,
          other: nearer.state,
          right: least,
          wrong: distance,
        });
    }
    return null;
  }

  /** The first repeat, if repeats are what went wrong. @param {boolean} carriesDistance */
  #harmfulRepeat(carriesDistance) {
    const { counts } = this;
    const { problem, moves } = this.right;
    const { accepted, ending } = this.outcome;
    const isDropped = (/** @type {Arrival} */ again) =>
      this.checksLate &&
      (ending === "finished" || again.taken < NEVER) &&
      !this.expanded.has(again);
    // A start that is not marked comes back once, which changes no distance if it has made its moves.
    const isHarmless = (/** @type {Arrival} */ first, /** @type {Arrival} */ again) =>
      !first.parent &&
      this.right.seeksGoal &&
      !this.#isGoal(first.id) &&
      !this.arrivals.some((it) => it.parent?.arrival === first && it.number > again.number);
    const repeats = [...this.#byState.values()].flatMap(([first, ...later]) => {
      const useless = later.filter(
        (again) =>
          again.parent &&
          again.distance >= first.distance &&
          !isDropped(again) &&
          !isHarmless(first, again),
      );
      return useless.map((again) => ({ first, again, times: useless.length + 1 }));
    });
    // Marking on taking queues a state once for each move into it, and no more.
    const blowsUp =
      !counts && moves.length > 0 && repeats.some(({ times }) => times > moves.length);
    const harmful = repeats.filter(({ first, again }) => {
      const overwrites =
        this.isMeasured &&
        !(counts && first.parent) &&
        !carriesDistance &&
        again.distance > first.distance;
      return (
        blowsUp || ending === "timeout" || (accepted === false && (problem.sweeps || overwrites))
      );
    });
    if (!harmful.length) return null;
    const { first, again } = smallest(harmful, (repeat) => repeat.again.number);
    return blame("again", again, { right: first.distance });
  }

  /** @param {boolean} carriesDistance @returns {Finding} */
  finding(carriesDistance) {
    const { right, outcome, follower, arrivals, isWhole, expanded } = this;
    const broken = this.#brokenRule();
    const isWrapped = outcome.accepted === false && arrivals.some((it) => this.#shutsOut(it));
    const swept = right.problem.sweeps
      ? faultOfSweep(follower, arrivals, { ...outcome, isWhole, expanded })
      : null;
    const harm =
      (right.seeksGoal ? this.#lostRoute() : (swept ?? this.#lostState() ?? broken)) ??
      (outcome.ending === "finished" && !isWrapped ? null : broken);
    if (harm) {
      const causes = [broken, this.#brokenOrder(), harm].filter((cause) => cause !== null);
      // A state is missed at a take, and so a wrong move from the same take counts as no later.
      const madeAt = arrivals.find(({ number }) => number === broken?.step)?.parent?.number;
      return smallest(causes, (cause) => (cause === broken ? madeAt : cause.step) ?? 0);
    }
    // Distances from guessed parents may be better than the program's own, but its order shows that.
    const guessesParents = follower.steps.every(({ kind }) => kind === "take");
    const isInDoubt = outcome.accepted === false && !carriesDistance && guessesParents;
    const sign = (isInDoubt && this.#brokenOrder()) || this.#harmfulRepeat(carriesDistance);
    if (sign) return sign;
    const kept = this.#keptStray();
    if (kept?.parent && !follower.guessesStarts) return this.#illegal(kept);
    const hasAnswer = right.seeksGoal && this.#goalReached();
    if (outcome.ending !== "finished" || (outcome.cut && !hasAnswer)) return { kind: "soFar" };
    // With free moves, a log's order does not tell what distances the program had.
    const isLog = !follower.steps.some(({ line }) => line);
    if (right.problem.zeroOne && isLog && !carriesDistance) return { kind: "unmeasured" };
    if (right.problem.prints === "both-orders") return { kind: "reach" };
    if (mayHideFault(follower, outcome.printed) || (kept && follower.guessesStarts))
      return { kind: "unparted" };
    return { kind: outcome.accepted === false ? "printing" : "searchRight" };
  }
}

/** Whether hardly a move is one of the problem's, as when a state is packed into one number. @param {Arrival[]} arrivals */
function isUnread(arrivals) {
  // A wrong reading can hit on a start of zeros and ones, but hardly on another.
  const [{ isLegal, state }] = arrivals;
  if (isLegal && state.some((number) => number > 1)) return false;
  const isPastEnd = (/** @type {Arrival} */ { id, state }) =>
    id === null && state.every((number) => number >= 0);
  const moved = arrivals.filter((arrival) => arrival.parent || isPastEnd(arrival));
  return moved.length > 3 && moved.filter(({ move }) => move).length < moved.length / 5;
}

/**
 * @param {Follower} follower @param {{ arrival: Arrival, take: Take | null }[]} followed
 * @param {Outcome} outcome @param {Reading} reading @returns {Finding}
 */
export function judge(follower, followed, outcome, { roles }) {
  if (outcome.accepted && outcome.ending === "finished") return { kind: "right" };
  const { right } = follower;
  const arrivals = [...new Set(followed.map(({ arrival }) => arrival))];
  if (arrivals.length && isUnread(arrivals)) return { kind: "unread" };
  const roots = arrivals.filter(({ parent }) => !parent);
  const isBackwards = roots.some(({ id }) => follower.isGoalCell(id));
  const { sweeps } = right.problem;
  if (!sweeps && right.sources.length && !isBackwards && !roots.some(({ isLegal }) => isLegal))
    return { kind: "start", step: 1, state: right.stateOf(right.start) };
  const starts = new Set(roots.filter(({ isLegal }) => isLegal).map(({ id }) => id));
  // A scan comes to each state once, so what begins twice at one is no sweep.
  const due = sweeps ? roots.filter(({ isLegal }) => isLegal) : roots;
  if (starts.size < due.length && !follower.guessesStarts) return { kind: "several" };
  const counts = (/** @type {Arrival} */ { root }) =>
    !seeksWayOut(right) || root.id === right.start;
  const takes = followed.flatMap(({ arrival, take }) => (take && counts(arrival) ? [take] : []));
  const own = arrivals.filter(counts);
  if (!own.length) return { kind: "several" };
  return new Judge(follower, own, takes, outcome).finding(roles.includes("distance"));
}

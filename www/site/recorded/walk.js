// One pass over a run, under one reading: each step's state, where it came from, and its distance.
import { clamp } from "../../clamp.js";
import { MOST_STEPS } from "../../engine/recorded-data.js";

/** @import { Values } from "../../spaces/recorded.js" */
/** @import { Arrival, Follower, Move, Reading, Take } from "./follow.js" */

export class Walk {
  /** By step. @type {Arrival[]} */
  #arrivals = [];
  /** By step. @type {Take[]} */
  #takes = [];
  /** @type {Take | null} */
  #current = null;
  /** Each search's least distance for a state. @type {Map<string, number>} */
  #least = new Map();
  /** For a state, the takes that have a move to it, the first for each rank. @type {Map<string, Map<number, Take>>} */
  #offers = new Map();
  /** The states that have begun a search, and those that have been taken. */
  #rooted = new Set();
  #taken = new Set();
  /** The source lines that have begun a search. */
  #rootLines = new Set();
  /** The queues that have been taken from. */
  #used = new Set();
  /** By queue. @type {number[]} */
  #waiting = [];

  /** @param {Follower} follower @param {Reading} reading */
  constructor(follower, { roles, base }) {
    this.follower = follower;
    this.roles = roles;
    this.read = follower.meanings.reader(follower.right, base, this.#itemAt(0));
  }

  /** @param {number} index @returns {Values} */
  #itemAt(index) {
    const { columns } = this.follower;
    return (role) => columns.filter((_, at) => this.roles[at] === role).map((all) => all[index]);
  }

  /** The numbers of a step's state that its item gives. @param {number} index */
  #numbersAt(index) {
    const numbers = this.read(this.#itemAt(index));
    return numbers.every((number) => number === (number | 0)) ? numbers : [];
  }

  /** @param {Take | null} take @param {number} index @param {number[]} numbers */
  #moveFrom(take, index, numbers) {
    const { kind, line } = this.follower.steps[index];
    // A log does not say at which end it pushes, but a recording that knows its lines does.
    return this.follower.moveTo(take, numbers, kind === "push" && line > 0);
  }

  /** The distance that a step's item holds, or NaN. @param {number} index @param {number} rootIndex Where its search began. */
  #ownDistance(index, rootIndex) {
    const [own, first] = [index, rootIndex].map((at) => this.#itemAt(at)("distance")[0]);
    return own - first + this.follower.firstDistance;
  }

  /** Of the takes with a move to a step's state, the one that gives it its distance, or else the nearest. @param {number} index @param {number[]} numbers */
  #offerTo(index, numbers) {
    const offers = this.#offers.get(this.follower.keyOf(numbers));
    return offers?.get(this.#ownDistance(index, 0)) ?? offers?.get(Math.min(...offers.keys()));
  }

  /** A push comes from the last take, unless it begins a search. @param {number} index @param {number[]} numbers */
  #parentOfPush(index, numbers) {
    const { follower } = this;
    const { steps, right, keyOf } = follower;
    const { line, queue } = steps[index];
    const [isSource, isFresh] = [follower.sourceAt(numbers), !this.#used.has(queue)];
    // A sweep may begin a search on any cell, even one beside the last.
    const sweepsOn = isFresh && this.#rootLines.has(line);
    if (!this.#current || (right.problem.sweeps && sweepsOn)) return null;
    const looksSo = isFresh || this.#rootLines.has(line);
    const isNewSource = isSource && !right.problem.sweeps && !this.#rooted.has(keyOf(numbers));
    if (isNewSource && looksSo && (isFresh || !this.#waiting[queue])) return null;
    const move = this.#moveFrom(this.#current, index, numbers);
    const followsRoot = steps[index - 1].kind !== "take" && !this.#arrivals[index - 1].parent;
    if (follower.allows(move)) return this.#current;
    const caller = follower.recurses && !isFresh && this.#offerTo(index, numbers);
    if (caller) return caller;
    if (this.#waiting[queue] && !followsRoot) return this.#current;
    return looksSo && (isSource || (!move && (isFresh || line > 0))) ? null : this.#current;
  }

  /** Whether the next step is one move from this one's state, and has been taken before. @param {number} index @param {number[]} state */
  #retreads(index, state) {
    const { follower } = this;
    const { right, keyOf } = follower;
    const next = this.#numbersAt(index + 1);
    const leadsThere = (/** @type {Move} */ move) =>
      keyOf(move.state.slice(0, next.length)) === keyOf(next);
    return this.#taken.has(keyOf(next)) && follower.movesFrom(right.idOf(state)).some(leadsThere);
  }

  /** Where no push says so, a state comes from the nearest take that has a move to it. @param {number} index @param {number[]} numbers */
  #likelyParent(index, numbers) {
    const { follower } = this;
    const { right, keyOf } = follower;
    const [key, source] = [keyOf(numbers), follower.sourceAt(numbers)];
    const offered = this.#offerTo(index, numbers);
    // A search may pass through an end, but only a new one moves on from there to old ground.
    const retreads = () => this.#retreads(index, source ?? numbers);
    const isUnderWay = Boolean(this.#current?.arrival.parent);
    const begins = source
      ? !offered || retreads() || (!this.#rooted.has(key) && !isUnderWay)
      : follower.isGoalCell(right.idOf(numbers)) &&
        (!offered || (retreads() && this.#taken.has(key)));
    if (begins && isUnderWay) this.#offers.clear();
    return begins ? null : (offered ?? this.#current);
  }

  /** In the log of a sweep, whatever no move explains is taken to begin a search. @param {number} index @param {number[]} numbers */
  #parentInSweep(index, numbers) {
    const { steps, pushes, recurses } = this.follower;
    const { kind, queue } = steps[index];
    if (kind === "take" || recurses) return this.#offerTo(index, numbers) ?? null;
    const isAlone = !this.#waiting[queue] && pushes[index + 1] === index;
    const isMove = this.#current?.arrival.isLegal && this.#moveFrom(this.#current, index, numbers);
    return isAlone && !isMove ? null : this.#current;
  }

  /** @param {number} index @param {number[]} numbers @returns {Take | null} */
  #parentOf(index, numbers) {
    const { steps, recurses, guessesStarts } = this.follower;
    const { kind, line, from } = steps[index];
    if (guessesStarts) return this.#parentInSweep(index, numbers);
    if (kind === "take") return this.#likelyParent(index, numbers);
    const knowsCaller = recurses && line > 0 && from !== undefined;
    return knowsCaller ? (this.#takes[from - 1] ?? null) : this.#parentOfPush(index, numbers);
  }

  /** @param {number} index @param {number[]} numbers @param {Take | null} parent */
  #arrive(index, numbers, parent) {
    const { follower } = this;
    const { right, firstDistance } = follower;
    const [move, source] = [this.#moveFrom(parent, index, numbers), follower.sourceAt(numbers)];
    const state = move?.state ?? (parent ? numbers : (source ?? numbers));
    const id = right.idOf(state);
    const arrival = /** @type {Arrival} */ ({
      number: index + 1,
      state: id === null ? state : right.stateOf(id),
      id,
      parent,
      move,
      isLegal: parent ? follower.allows(move) : Boolean(source),
      taken: Number.POSITIVE_INFINITY,
    });
    arrival.root = parent?.arrival.root ?? arrival;
    const own = this.#ownDistance(index, arrival.root.number - 1);
    const workedOut = parent ? parent.distance + (move?.cost ?? 1) : firstDistance;
    const distance = Number.isInteger(own) ? own : workedOut;
    arrival.distance = clamp(distance, 0, 2 * MOST_STEPS);
    if (parent) return arrival;
    this.#rooted.add(follower.keyOf(numbers));
    this.#rootLines.add(follower.steps[index].line);
    return arrival;
  }

  /** @param {Take} take @param {number} length How many of a state's numbers an item gives. */
  #offerMoves(take, length) {
    const { follower } = this;
    const { isLegal } = take.arrival;
    // A sweep may take a wall only to drop it, and then begin a search beside it.
    if (follower.right.problem.sweeps && !isLegal) return;
    for (const { state, cost } of follower.movesAfter(take.arrival)) {
      const key = follower.keyOf(state.slice(0, length));
      const rank = take.distance + cost + (isLegal ? 0 : 2 * MOST_STEPS);
      const offers = this.#offers.get(key) ?? new Map();
      if (!offers.has(rank)) this.#offers.set(key, offers.set(rank, take));
    }
  }

  /** Call for each step in turn. @param {number} index @returns {{ arrival: Arrival, take: Take | null }} */
  step(index) {
    const { steps, pushes, recurses, keyOf } = this.follower;
    const { kind, queue } = steps[index];
    const [pushed, numbers] = [this.#arrivals[pushes[index]], this.#numbersAt(index)];
    const arrival = pushed ?? this.#arrive(index, numbers, this.#parentOf(index, numbers));
    this.#arrivals.push(arrival);
    const place = `${arrival.root.number} ${arrival.state}`;
    const least = Math.min(arrival.distance, this.#least.get(place) ?? arrival.distance);
    this.#least.set(place, least);
    this.#waiting[queue] = (this.#waiting[queue] ?? 0) + (kind !== "take" ? 1 : pushed ? -1 : 0);
    if (kind !== "take") return { arrival, take: null };
    // An item with no distance of its own has the one in the program's array.
    const distance = this.roles.includes("distance") ? arrival.distance : least;
    const take = { number: index + 1, arrival, distance };
    [this.#current, arrival.taken] = [take, index + 1];
    this.#takes[index] = take;
    this.#used.add(queue);
    this.#taken.add(keyOf(numbers));
    if (!pushed || recurses) this.#offerMoves(take, numbers.length);
    return { arrival, take };
  }
}

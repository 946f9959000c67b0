// Follows a run through a problem's space: each step's state, where it came from, and its distance.
import { clamp } from "../../clamp.js";
import { MOST_STEPS } from "../../engine/recorded-data.js";
import { pushesOf } from "../../engine/recorded-run.js";
import { meaningsOf } from "../../spaces/recorded.js";
import { columnsOf } from "./columns.js";

/** @import { Step } from "../../engine/recorded-data.js" */
/** @import { Run } from "../../engine/run.js" */
/** @import { Role } from "../../spaces/recorded.js" */

/** @typedef {Pick<Step, "kind" | "item" | "line" | "queue">} Plain */
/** What each column stands for, and what the program counts from. @typedef {{ roles: Role[], base: number }} Reading */
/** @typedef {ReturnType<Run["movesFrom"]>[number]} Move */

/**
 * A state's coming into the queue: a push, or a take whose push was not recorded. `parent` is the
 * take that it came from, `move` the problem's move that leads there, legal or not, and `root` the
 * arrival with which its search began. `number` is its step's, and `taken` that of its take.
 * @typedef {{ number: number, state: number[], id: number | null, distance: number, parent: Take | null,
 *   move: Move | null, root: Arrival, isLegal: boolean, taken: number }} Arrival
 */
/** @typedef {{ number: number, arrival: Arrival, distance: number }} Take */

/** Whether the goal is to leave the space. @param {Run} right */
export const seeksWayOut = (right) => right.seeksGoal && right.goal === null;

export class Follower {
  /** @type {Map<number | null, Move[]>} */
  #moves = new Map([[null, []]]);
  /** The sources by key, for each number of a state's numbers that items may give. @type {Map<string, number[]>[]} */
  #sources = [];

  /** @param {Run} right The right search, recorded. @param {Plain[]} steps */
  constructor(right, steps) {
    this.right = right;
    this.steps = steps;
    this.meanings = meaningsOf(right);
    this.keyOf = this.meanings.keyOf ?? String;
    this.columns = columnsOf(steps.map(({ item }) => item));
    this.pushes = pushesOf(steps);
    this.firstDistance = right.at(1).event?.value ?? 0;
  }

  /** @param {number | null} id */
  movesFrom(id) {
    const moves = this.#moves.get(id) ?? this.right.movesFrom(Number(id));
    this.#moves.set(id, moves);
    return moves;
  }

  /** The source that begins with these numbers, if there is one. @param {number[]} numbers */
  #sourceAt(numbers) {
    const { right, keyOf } = this;
    if (right.problem.sweeps) {
      const id = right.idOf(numbers);
      return id === null || right.isWall(id) ? undefined : numbers;
    }
    const states = () => [...right.sources].map((id) => right.stateOf(id));
    this.#sources[numbers.length] ??= new Map(
      states().map((state) => [keyOf(state.slice(0, numbers.length)), state]),
    );
    return this.#sources[numbers.length].get(keyOf(numbers));
  }

  /** The move from a take to these numbers. Of several, the dearest or else the cheapest. @param {Take | null} take @param {number[]} numbers @param {boolean} dearest */
  #moveTo(take, numbers, dearest) {
    const moves = this.movesFrom(take?.arrival.id ?? null);
    /** @param {(state: number[]) => string} key */
    const by = (key) =>
      moves.filter(({ state }) => key(state.slice(0, numbers.length)) === key(numbers));
    const exact = by(String).sort((a, b) => a.cost - b.cost);
    return exact.at(dearest ? -1 : 0) ?? by(this.keyOf).at(0) ?? null;
  }

  /** @param {Move | null} move */
  #allows(move) {
    if (!move) return false;
    const { right, meanings } = this;
    const isWayOut = seeksWayOut(right) && right.idOf(move.state) === null;
    return move.id !== null || isWayOut || Boolean(meanings.tolerates?.(right, move.state));
  }

  /**
   * Each step's arrival, and its take if it is one.
   * @param {Reading} reading @returns {Generator<{ arrival: Arrival, take: Take | null }>}
   */
  *follow({ roles, base }) {
    const { right, steps, columns, keyOf, firstDistance } = this;
    /** @param {number} index @returns {import("../../spaces/recorded.js").Values} */
    const itemAt = (index) => (role) =>
      columns.filter((_, at) => roles[at] === role).map((column) => column[index]);
    const read = this.meanings.reader(right, base, itemAt(0));
    const numbersAt = (/** @type {number} */ index) => {
      const numbers = read(itemAt(index));
      return numbers.every((number) => number === (number | 0)) ? numbers : [];
    };
    /** @type {Arrival[]} */
    const arrivals = [];
    /** Each search's least distance for a state. @type {Map<string, number>} */
    const least = new Map();
    /** Where no push says so, the nearest take that has a move to a state. @type {Map<string, { take: Take, distance: number }>} */
    const offers = new Map();
    const [rooted, rootLines, takenFrom, taken] = [new Set(), new Set(), new Set(), new Set()];
    /** By queue. @type {number[]} */
    const waiting = [];
    /** @type {Take | null} */
    let current = null;

    /** Whether a push begins a search. @param {number} index @param {number[]} numbers @param {Move | null} move */
    const pushesRoot = (index, numbers, move) => {
      const { line, queue } = steps[index];
      const [isSource, isFresh] = [this.#sourceAt(numbers), !takenFrom.has(queue)];
      const isNew = isSource && !right.problem.sweeps && !rooted.has(keyOf(numbers));
      const looksSo = isFresh || rootLines.has(line);
      if (!current || (isNew && looksSo && (isFresh || !waiting[queue]))) return true;
      const followsRoot = steps[index - 1].kind !== "take" && !arrivals[index - 1].parent;
      if (this.#allows(move) || (waiting[queue] && !followsRoot)) return false;
      return isSource ? looksSo : looksSo && !move && (isFresh || line > 0);
    };

    /** The take that an unpushed one came from, or null if it begins a search. @param {number} index @param {number[]} numbers */
    const likelyParent = (index, numbers) => {
      const [key, isSource] = [keyOf(numbers), this.#sourceAt(numbers)];
      const offered = offers.get(key)?.take;
      if (right.problem.sweeps) return offered ?? (isSource ? null : current);
      // A search may pass through a source, but only a new one goes on to old ground.
      const begins =
        isSource &&
        (!offered ||
          (!rooted.has(key) && !current?.arrival.parent) ||
          taken.has(keyOf(numbersAt(index + 1))));
      if (begins && current?.arrival.parent) offers.clear();
      return begins ? null : (offered ?? current);
    };

    /** @param {number} index @param {number[]} numbers */
    const arrive = (index, numbers) => {
      const { kind, line } = steps[index];
      // A log does not say at which end it pushes, but a program that knows its lines does.
      const moveFrom = (/** @type {Take | null} */ take) =>
        this.#moveTo(take, numbers, kind === "push" && line > 0);
      let parent = kind === "take" ? likelyParent(index, numbers) : current;
      if (kind !== "take" && pushesRoot(index, numbers, moveFrom(current))) parent = null;
      const [move, source] = [moveFrom(parent), this.#sourceAt(numbers)];
      const state = move?.state ?? (parent ? numbers : (source ?? numbers));
      const id = right.idOf(state);
      const arrival = /** @type {Arrival} */ ({
        number: index + 1,
        state: id === null ? state : right.stateOf(id),
        id,
        parent,
        move,
        isLegal: parent ? this.#allows(move) : Boolean(source),
        taken: Number.POSITIVE_INFINITY,
      });
      arrival.root = parent?.arrival.root ?? arrival;
      const [own, first] = [index, arrival.root.number - 1].map((at) => itemAt(at)("distance")[0]);
      const workedOut = parent ? parent.distance + (move?.cost ?? 1) : firstDistance;
      const distance = Number.isInteger(own - first) ? own - first + firstDistance : workedOut;
      arrival.distance = clamp(distance, 0, 2 * MOST_STEPS);
      if (parent) return arrival;
      rooted.add(keyOf(numbers));
      rootLines.add(line);
      return arrival;
    };

    for (const [index, { kind, queue }] of steps.entries()) {
      const [pushed, numbers] = [arrivals[this.pushes[index]], numbersAt(index)];
      const arrival = pushed ?? arrive(index, numbers);
      arrivals.push(arrival);
      const place = `${arrival.root.number} ${arrival.state}`;
      const lowest = Math.min(arrival.distance, least.get(place) ?? arrival.distance);
      least.set(place, lowest);
      waiting[queue] = (waiting[queue] ?? 0) + (kind !== "take" ? 1 : pushed ? -1 : 0);
      if (kind === "take") {
        // An item with no distance of its own has the one in the program's array.
        const distance = roles.includes("distance") ? arrival.distance : lowest;
        current = { number: index + 1, arrival, distance };
        arrival.taken = index + 1;
        takenFrom.add(queue);
        taken.add(keyOf(numbers));
        for (const { state, cost } of pushed ? [] : this.movesFrom(arrival.id)) {
          const key = keyOf(state.slice(0, numbers.length));
          if (distance + cost < (offers.get(key)?.distance ?? Number.POSITIVE_INFINITY))
            offers.set(key, { take: current, distance: distance + cost });
        }
      }
      yield { arrival, take: kind === "take" ? current : null };
    }
  }
}

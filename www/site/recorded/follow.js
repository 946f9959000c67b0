// A run beside a problem's space, and what the space allows. It can be followed under any reading.
import { pushesOf } from "../../engine/recorded-run.js";
import { meaningsOf } from "../../spaces/recorded.js";
import { columnsOf } from "./columns.js";
import { Walk } from "./walk.js";

/** @import { Step } from "../../engine/recorded-data.js" */
/** @import { Run } from "../../engine/run.js" */
/** @import { Role } from "../../spaces/recorded.js" */

/** @typedef {Pick<Step, "kind" | "item" | "line" | "queue"> & { from?: number }} Plain */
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
    /** Recursion takes each item as soon as it is pushed, so the last take need not be its origin. */
    this.recurses = steps.every(({ kind }, at) => kind === "take" || this.pushes[at + 1] === at);
    /** Only a push whose source line is known tells a new search from a move. */
    this.guessesStarts =
      right.problem.sweeps && !steps.some(({ kind, line }) => kind !== "take" && line);
    this.usesFront = steps.some(({ kind }) => kind === "push-front");
    this.firstDistance = right.at(1).event?.value ?? 0;
  }

  /** @param {number | null} id */
  movesFrom(id) {
    const moves = this.#moves.get(id) ?? this.right.movesFrom(Number(id));
    this.#moves.set(id, moves);
    return moves;
  }

  /** An arrival's state or, if only its layer does not exist, its cell's first. @param {Arrival} arrival */
  placeOf({ id, state }) {
    return id ?? (this.right.problem.layered ? this.right.idOf(state.slice(0, 2)) : null);
  }

  /** @param {Arrival} arrival @returns {Move[]} */
  movesAfter({ id, state }) {
    return id === null
      ? (this.meanings.movesBeyond?.(this.right, state) ?? [])
      : this.movesFrom(id);
  }

  /** @param {number | null} id */
  isGoalCell(id) {
    return id !== null && Math.floor(id / this.right.layers) === this.right.goal;
  }

  /** The source that begins with these numbers, if there is one. @param {number[]} numbers */
  sourceAt(numbers) {
    const { right, keyOf } = this;
    if (!numbers.length) return undefined;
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
  moveTo(take, numbers, dearest) {
    const moves = take && numbers.length ? this.movesAfter(take.arrival) : [];
    /** @param {(state: number[]) => string} key */
    const by = (key) =>
      moves.filter(({ state }) => key(state.slice(0, numbers.length)) === key(numbers));
    const exact = by(String).sort((a, b) => a.cost - b.cost);
    return exact.at(dearest ? -1 : 0) ?? by(this.keyOf).at(0) ?? null;
  }

  /** @param {Move | null} move */
  allows(move) {
    if (!move) return false;
    const { right, meanings } = this;
    const isWayOut = seeksWayOut(right) && right.idOf(move.state) === null;
    return move.id !== null || isWayOut || Boolean(meanings.tolerates?.(right, move.state));
  }

  /** Each step's arrival, and its take if it is one. @param {Reading} reading */
  *follow(reading) {
    const walk = new Walk(this, reading);
    for (const index of this.steps.keys()) yield walk.step(index);
  }
}

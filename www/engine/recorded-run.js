// Another program's pushes and takes, which the views read as they would any search.
import { formatState } from "../locales/format.js";
import { InputError } from "./errors.js";
import { fingerprint } from "./recorded-data.js";
import { Run } from "./run.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Recorded, Step } from "./recorded-data.js" */
/** @import { Moment } from "./run.js" */

/** As in `src/recorder/replay.rs`. */
const [PUSH, PUSH_FRONT, TAKE, TAKE_UNPUSHED, NONE] = [0, 1, 2, 3, -1];

/** @type {Map<string, Problem>} */
const problems = new Map();

/** The problem as a recorded program runs it: always the same object. @param {Problem} problem */
function asRecorded(problem) {
  const frontier = problem.zeroOne ? "deque" : "queue";
  const kept = problems.get(problem.id) ?? { ...problem, frontier, isRecorded: true };
  problems.set(problem.id, kept);
  return kept;
}

/** An item as Python would print it. @param {unknown} item @returns {string} */
export const itemText = (item) =>
  Array.isArray(item) ? `(${item.map(itemText).join(", ")})` : String(item);

/** For each take, the index of the push whose item came out, or -1. @param {Pick<Step, "kind" | "queue" | "item">[]} steps */
export function pushesOf(steps) {
  /** @type {Map<string, number[]>} */
  const waiting = new Map();
  return steps.map(({ kind, queue, item }, index) => {
    const key = JSON.stringify([queue, item]);
    const same = waiting.get(key) ?? [];
    waiting.set(key, same);
    if (kind === "take") return same.shift() ?? -1;
    same[kind === "push" ? "push" : "unshift"](index);
    return -1;
  });
}

export class RecordedRun extends Run {
  /** By step: how many items wait, and how many pushes were of no state. The engine leaves those out. */
  #totals = [{ waiting: 0, strays: 0 }];
  /** By push, the step that took its item. @type {number[]} */
  #takenAt = [];
  #waiting = { step: 0, pushes: /** @type {number[]} */ ([]) };

  /** Throws an `InputError`. @param {import("./options.js").Request} request @param {Recorded} recorded */
  constructor(request, recorded) {
    super({ ...request, variant: "" });
    /** @type {Recorded} */
    this.recorded = recorded;
    this.problem = asRecorded(this.problem);
    /** By step, from 0. */
    this.pushes = pushesOf(recorded.steps);
    this.hasPushes = recorded.steps.some(({ kind }) => kind !== "take");
    this.hasManyQueues = recorded.steps.some(({ queue }) => queue > 0);
    this.turnedAway = this.#turnedAway();
    const isOwnInput = recorded.case === fingerprint(this);
    if (isOwnInput && this.replay(this.#numbers())) return;
    this.free();
    throw new InputError({ code: isOwnInput ? "out-of-memory" : "recorded-elsewhere" });
  }

  /** The steps, from 0, of the water and the repeats that a sweep takes only to drop them. Each would be painted as an island. */
  #turnedAway() {
    const { steps, finding } = this.recorded;
    /** @type {Set<number>} */
    const dropped = new Set();
    if (!this.problem.sweeps) return dropped;
    // Where one of them is blamed, the rest may be wrong too, unless places off the grid are dropped.
    const isBlamed = ["jump", "stray", "again"].includes(`${finding?.kind}`);
    if (isBlamed && steps.every(({ state }) => this.idOf(state) !== null)) return dropped;
    const [expanded, taken] = [new Set(steps.map(({ from }) => from - 1)), new Set()];
    for (const [index, { kind, state }] of steps.entries()) {
      const id = this.idOf(state);
      if (kind !== "take" || id === null) continue;
      const own = [index, this.pushes[index]];
      const isKept = expanded.has(index) || own.includes(Number(finding?.step) - 1);
      if (!isKept && (taken.has(id) || this.isWall(id))) for (const at of own) dropped.add(at);
      taken.add(id);
    }
    return dropped;
  }

  /** The steps as the engine takes them. */
  #numbers() {
    /** The entry that each step made or took. @type {number[]} */
    const entries = [];
    let made = 0;
    const numbers = this.recorded.steps.flatMap(({ kind, state, distance, from }, index) => {
      const id = this.turnedAway.has(index) ? null : this.idOf(state);
      const pushed = entries[this.pushes[index]] ?? NONE;
      const parent = entries[from - 1] ?? NONE;
      entries.push(pushed !== NONE || id === null ? pushed : made++);
      if (this.pushes[index] >= 0) this.#takenAt[this.pushes[index]] = index + 1;
      let { waiting, strays } = this.#totals[index];
      waiting += kind !== "take" ? 1 : this.pushes[index] < 0 ? 0 : -1;
      strays += Number(kind !== "take" && id === null);
      this.#totals.push({ waiting, strays });
      if (pushed !== NONE) return [TAKE, 0, 0, pushed];
      const code = { push: PUSH, "push-front": PUSH_FRONT, take: TAKE_UNPUSHED }[kind];
      return [code, id ?? NONE, distance, parent];
    });
    return Uint32Array.from(numbers);
  }

  /** @param {number} [events] */
  recordSlice(events) {
    super.recordSlice(events);
    this.output = this.recorded.printed;
  }

  /** The views would take a program's output for a fact about the picture. */
  get answer() {
    return [];
  }

  /** @param {number[]} state */
  nameOf(state) {
    const name = super.nameOf(state);
    return this.recorded.names?.[Number(name)] ?? name;
  }

  /** A step's state as the user reads it, even if it is none of this problem's. @param {Step} step */
  nameAt({ state, item }) {
    if (this.idOf(state) !== null) return this.nameOf(state);
    return state.length ? formatState(state) : itemText(item);
  }

  /** The pushes whose items wait at a step, from the front. @param {number} step */
  #waitingAt(step) {
    if (step === this.#waiting.step) return this.#waiting.pushes;
    /** @type {Record<Step["kind"], number[]>} */
    const ends = { "push-front": [], push: [], take: [] };
    for (const [index, { kind }] of this.recorded.steps.slice(0, step).entries())
      if (!(this.#takenAt[index] <= step)) ends[kind].push(index);
    this.#waiting = { step, pushes: [...ends["push-front"].reverse(), ...ends.push] };
    return this.#waiting.pushes;
  }

  /** An item that is no state goes by the negative of its step. @param {Moment} at @param {number} first @param {number} count */
  frontier({ step }, first, count) {
    return this.#waitingAt(step)
      .slice(first, first + count)
      .map((index) => {
        const { state, distance } = this.recorded.steps[index];
        return { id: this.idOf(state) ?? -1 - index, value: distance };
      });
  }

  /** @param {Moment} at @param {number} id */
  placeInFrontier({ step }, id) {
    const state = `${this.stateOf(id)}`;
    return this.#waitingAt(step).findIndex(
      (index) => `${this.recorded.steps[index].state}` === state,
    );
  }

  /** @param {number} id */
  nameOfId(id) {
    return id < 0 ? this.nameAt(this.recorded.steps[-1 - id]) : super.nameOfId(id);
  }

  /** @param {number} id */
  history(id) {
    return [...new Set(super.history(id))];
  }

  /** Which of the problem's moves leads from one state to another, if any does. @param {number[] | undefined} from @param {number[]} state */
  moveBetween(from, state) {
    const id = from ? this.idOf(from) : null;
    const moves = id === null ? [] : this.movesFrom(id);
    const index = moves.findIndex((move) => `${move.state}` === `${state}`);
    const { move = null, cost = null } = moves[index] ?? {};
    return { move, cost, moveIndex: index < 0 ? null : index };
  }

  /** The engine's trace knows neither the move that a step made nor where a stray one went. @param {number} step @returns {Moment} */
  at(step) {
    const { steps, printed } = this.recorded;
    const { waiting, strays } = this.#totals[Math.min(step, steps.length)];
    const at = { ...super.at(step), waiting };
    at.pushes += strays;
    if (!steps[step - 1]) return { ...at, event: at.event && { ...at.event, output: printed } };
    const { kind, state, distance: value, from: origin } = steps[step - 1];
    const parent = kind === "take" ? undefined : steps[origin - 1];
    const from = parent && this.idOf(parent.state) !== null ? parent.state : undefined;
    const made = { ...at, ...this.moveBetween(from, state) };
    if (this.idOf(state) === null) {
      // Only a move that the space has can be drawn leaving it.
      const tried = made.moveIndex === null ? {} : { state, from };
      return { ...made, event: { step, kind: "skip", reason: "outside", ...tried } };
    }
    if (this.turnedAway.has(step - 1))
      return { ...made, event: { step, kind: "skip", state, from } };
    if (kind === "take") return { ...made, event: { step, kind: "visit", state, value } };
    const end = kind === "push" ? "back" : "front";
    const cost = parent ? value - parent.distance : null;
    return {
      ...made,
      cost,
      event: { step, kind: "enqueue", state, from: from ?? null, value, end },
    };
  }
}

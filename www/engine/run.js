import { Recording } from "../../build/bfscope.js";
import { clamp } from "../clamp.js";
import { formatState } from "../locales/format.js";
import { asRunBy } from "../variants.js";
import { reporting } from "./errors.js";
import { resolve, utf8 } from "./request.js";

/** @import { Move } from "../catalogue.js" */
/** @typedef {import("../bfscope.d.mts").TraceEvent} TraceEvent */

/**
 * One step: its event, and the totals of `src/wasm/timeline.rs`. States are given by number.
 * @typedef {{ step: number, event: TraceEvent | null, current: number | null, value: number | null,
 *   move: Move | null, moveIndex: number | null, cost: number | null, deepest: number, waiting: number, pushes: number, visits: number, skips: number,
 *   counts: number, breaks: number, sources: number, recovered: number }} Moment
 */

/**
 * What is known of a state. `value` and `count` are -1 where there is none. `parent` gave it its
 * value, and `laterParents` is how many other arrivals have added to its count. `wave` says which
 * source it was reached from, counting from 0; in an escape it is 0 for the runner and 1 for a fire.
 * @typedef {{ id: number, status: number, value: number, count: number, onRoute: boolean,
 *   parent: number | null, laterParents: number, wave: number }} Facts
 */

/** Column, row, columns, rows, samples across, samples down, and layer. @typedef {number[]} Window */

export const [UNSEEN, WAITING, CURRENT, VISITED] = [0, 1, 2, 3];
/** As a layer: each cell's earliest state, whatever its layer. */
export const MERGED = -1;

const NUMBERS_A_FACT = 8;
const MOST_NUMBERS_TOLD = 9;
const SLICE_MS = 8;
const EVENTS_PER_CALL = 1 << 16;

/** Lets the page breathe, without the 4 ms that nested timers cost. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** One search in the engine. Call `free` when done with it: wasm memory is not collected in time. */
export class Run {
  static #made = 0;
  /** Tells this run from others in a cache key. */
  serial = Run.#made++;
  #recording;
  length = 0;
  /** The last step of the search itself. The route's steps and `done` come after it. */
  searchEnd = 0;
  complete = false;
  freed = false;
  /** @type {string | null} */
  output = null;
  /** What a program did, if this plays that and not a search. @type {import("./recorded-data.js").Recorded | null} */
  recorded = null;
  /** From the goal to the start. @type {Uint32Array} */
  route = new Uint32Array();
  /** From, to and time, for the moves of the other shortest routes. @type {Uint32Array} */
  detours = new Uint32Array();

  /** Needs the engine loaded. Throws an `InputError`. @param {import("./request.js").Request} request */
  constructor(request) {
    const { name, problem, text, options } = resolve(request);
    this.#recording = reporting(() => new Recording(name, utf8(text), options));
    this.problem = asRunBy(
      /** @type {import("../catalogue.js").Problem} */ (problem),
      options.variant,
    );
    this.options = options;
    /** Where the user has put a graph's vertices. */
    this.positions = String(request.positions ?? "");
    /** @type {{ shape: number[], start: number, goal: number | null, reachable: number, moves: Move[], first: number, directed: boolean }} */
    const { shape, start, goal, reachable, moves, first, directed } = this.#recording.layout();
    this.rows = shape[0];
    this.columns = shape[1];
    this.layers = shape[2];
    /** The first source, or the first state if there is none. */
    this.start = start;
    /** The states that the search may begin from. */
    this.sources = this.#recording.sources();
    /** In the order tried. A graph has none that all its states share. */
    this.moves = moves;
    /** The first position of a line. */
    this.first = first;
    /** The most states that the search can reach. */
    this.reachable = reachable;
    /** A cell, which is the goal in any layer. */
    this.goal = goal;
    /** @type {import("./errors.js").Report[]} */
    this.notices = this.#recording.notices();
    this.walls = this.#recording.walls();
    const [neighbours, starts] = [this.#recording.neighbours(), this.#recording.list_starts()];
    /** A graph's lists of neighbours: vertex v's runs from `starts[v]` to `starts[v + 1]`. */
    this.graph = neighbours && starts ? { neighbours, starts, directed } : null;
    /** Whether the search looks for a route to somewhere, and does not just fill its space. */
    this.seeksGoal = goal !== null || this.problem.prints === "number";
  }

  /** Records for a few milliseconds, or else about so many events. @param {number} [events] */
  recordSlice(events) {
    if (this.complete) return;
    const deadline = performance.now() + SLICE_MS;
    do this.complete = this.#recording.record(events ?? EVENTS_PER_CALL);
    while (!events && !this.complete && performance.now() < deadline);
    this.length = this.#recording.length();
    this.searchEnd = this.#recording.search_end();
    if (!this.complete) return;
    this.output = this.#recording.output() ?? null;
    this.route = this.#recording.route();
    this.detours = this.#recording.detours();
  }

  /** Puts other steps in place of the search, and tells whether there was memory for them. @param {Uint32Array} steps As `src/recorder/replay.rs` takes them. */
  replay(steps) {
    return this.#recording.replay(steps);
  }

  /** Records to the end, or until freed. The first slice is done before this returns. @param {() => void} [onProgress] */
  async record(onProgress) {
    while (!this.freed) {
      this.recordSlice();
      onProgress?.();
      if (this.complete) return;
      await nextTask();
    }
  }

  /** The output's first numbers, which are the answer proper. */
  get answer() {
    return (this.output ?? "").split(/\s/, MOST_NUMBERS_TOLD).map(Number);
  }

  /** Whether a program that printed this was right. @param {string} printed */
  accepts(printed) {
    return this.#recording.accepts(printed);
  }

  free() {
    if (this.freed) return;
    this.freed = true;
    try {
      this.#recording.free();
    } catch {
      // A recording that ran out of memory in mid-call can never be freed.
    }
  }

  /** @param {number} step @returns {Moment} */
  at(step) {
    const moment = this.#recording.moment(step);
    const move = this.moves[moment.move] ?? null;
    return { step, event: this.#recording.event(step), ...moment, move, moveIndex: moment.move };
  }

  /** Row, column and layer. @param {number} id */
  placeOf(id) {
    const cell = Math.floor(id / this.layers);
    return [Math.floor(cell / this.columns), cell % this.columns, id % this.layers];
  }

  /** @param {number} id */
  stateOf(id) {
    return [...this.#recording.state(id)];
  }

  /** A state as the user reads it. A vertex's name is the user's own text. @param {number[]} state */
  nameOf(state) {
    return (this.graph && this.#recording.name(state[0])) ?? formatState(state);
  }

  /** @param {number} id */
  nameOfId(id) {
    return this.nameOf(this.stateOf(id));
  }

  /** The source of a wave, or null if the search has not been recorded that far. @param {number} wave */
  sourceOf(wave) {
    return this.#recording.source_of(wave) ?? null;
  }

  /** The number of a state, or null if there is no such state. A layer that is left out is the first. @param {number[]} state */
  idOf(state) {
    const whole = this.#recording.state(this.start).map((_, index) => state[index] ?? 0);
    // Numbers wrap on their way into wasm.
    const fits = state.length > 0 && state.every((number) => number === (number | 0));
    return fits ? (this.#recording.id(whole) ?? null) : null;
  }

  /** @param {number | null} id */
  isWall(id) {
    return id !== null && this.walls?.[Math.floor(id / this.layers)] === 1;
  }

  /** Every move from a state in the order tried, whether or not the search came to try it. @param {number} id @returns {{ move: Move, state: number[], id: number | null, cost: number }[]} */
  movesFrom(id) {
    /** @type {{ move: number, state: number[], id: number | null, cost: number }[]} */
    const moves = this.#recording.moves(id);
    return moves.map((each) => ({ ...each, move: this.moves[each.move] }));
  }

  /** Row by row. @param {number} step @param {Window} window @returns {Facts[]} */
  facts(step, window) {
    return Run.#factsIn(this.#recording.facts(step, Int32Array.from(window)));
  }

  /** @param {number} step @param {number[]} ids Of a graph's vertices. */
  vertexFacts(step, ids) {
    return Run.#factsIn(this.#recording.vertex_facts(step, new Uint32Array(ids)));
  }

  /** The number, value, parent (or -1) and wave of each state reached so far, in order of arrival. */
  arrivals() {
    return this.#recording.arrivals();
  }

  /** @param {Int32Array} numbers @returns {Facts[]} */
  static #factsIn(numbers) {
    const all = [];
    for (let at = 0; at < numbers.length; at += NUMBERS_A_FACT) {
      all.push({
        id: numbers[at],
        status: numbers[at + 1],
        value: numbers[at + 2],
        count: numbers[at + 3],
        onRoute: numbers[at + 4] === 1,
        parent: numbers[at + 5] < 0 ? null : numbers[at + 5],
        laterParents: numbers[at + 6],
        wave: numbers[at + 7],
      });
    }
    return all;
  }

  /** @param {number} step @param {number} id */
  known(step, id) {
    const [row, column, layer] = this.placeOf(id);
    return this.facts(step, [column, row, 1, 1, 1, 1, layer])[0];
  }

  /** Like `known`, for numbers that may be no state. @param {number} step @param {number[] | undefined} state */
  factsOf(step, state) {
    const id = state ? this.idOf(state) : null;
    return id === null ? undefined : this.known(step, id);
  }

  /** Every state that a state had been reached from by a step, first arrival first. @param {number} step @param {Facts} facts */
  parentsOf(step, { id, parent, laterParents }) {
    if (parent === null) return [];
    return [parent, ...(laterParents ? this.#recording.later_parents(step, id) : [])];
  }

  /** @param {CanvasRenderingContext2D} context @param {number} step @param {Window} window @param {Uint32Array} inks @param {Uint32Array} [waveInks] Colours for the waves, in place of the shades. */
  paint(context, step, window, inks, waveInks = new Uint32Array()) {
    this.#recording.paint(context, step, Int32Array.from(window), inks, waveInks);
  }

  /** Some of the waiting states, evenly spread. @param {number} step @param {number} most */
  wavefront(step, most) {
    return this.#recording.wavefront(step, most);
  }

  /** Part of the queue, deque or stack, front or bottom first. @param {Moment} at @param {number} first @param {number} count */
  frontier({ step, waiting }, first, count) {
    const take = clamp(waiting - first, 0, count);
    const after = waiting - first - take;
    const fromBack = after < first;
    const pairs = this.#recording.frontier(step, fromBack, fromBack ? after : first, take);
    const part = [];
    for (let at = 0; at < pairs.length; at += 2) part.push({ id: pairs[at], value: pairs[at + 1] });
    return fromBack ? part.reverse() : part;
  }

  /** How many entries are in front of a state, or below it; -1 if it is not waiting. @param {Moment} at @param {number} id */
  placeInFrontier({ step }, id) {
    return this.#recording.place(step, id) ?? -1;
  }

  /** The step of a visit, counting from 0, or null. @param {number} index */
  visit(index) {
    return this.#recording.visit(index) ?? null;
  }

  /** The earliest state on this route that another run gets wrong, or null. @param {Run} mistaken */
  parting(mistaken) {
    return this.#recording.parting(mistaken.#recording) ?? null;
  }

  /** The steps that changed a state, in order. @param {number} id */
  history(id) {
    return [...this.#recording.history(id)].sort((a, b) => a - b);
  }

  /** One of the routes from a state back to the start. @param {number} step @param {number} id @param {number} index Below the state's count. */
  routeTo(step, id, index) {
    return this.#recording.route_to(step, id, index);
  }

  /** The queue's size at evenly spaced steps. @param {number} first @param {number} last @param {number} gaps */
  sizes(first, last, gaps) {
    return this.#recording.sizes(first, last, gaps);
  }

  /** The next (or previous) step that is a landmark, or null. @param {string} landmark @param {number} step @param {boolean} forwards */
  find(landmark, step, forwards) {
    return this.#recording.find(landmark, step, forwards) ?? null;
  }
}

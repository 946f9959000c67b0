import { clamp } from "../clamp.js";

/** @import { Presentation } from "./presentation.js" */

/** @typedef {"event" | "visit" | "level"} Unit */

/** Events a second. */
export const SPEEDS = [
  0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7, 3e7,
];
/** Past this, single steps cannot be followed. */
const FAST = 15;
const ANIMATION_MS = 280;
/** The last step reads the route off its stack. */
const FINALE_MS = 1600;
const LOOP_PAUSE_MS = 2500;
const SCRUB_MS = 80;

/** Which step is showing, and how it advances. */
export class Playback {
  /** @type {import("../engine/run.js").Run | null} */
  run = null;
  playing = false;
  loop = false;
  /** What one press of an arrow passes. @type {Unit} */
  unit = "event";
  /** Null suits the speed to the trace's length. @type {number | null} */
  chosenSpeed = null;
  /** Whether the last move was short enough for the camera to travel with it. */
  nearby = true;
  #step = 0;
  /** @type {number | null} */
  #wanted = null;
  #range = { from: 0, to: Number.POSITIVE_INFINITY };
  #steppedAt = Number.NEGATIVE_INFINITY;
  #scrubbedAt = Number.NEGATIVE_INFINITY;
  #clock = 0;
  #owed = 0;
  #changed;
  #presented;

  /** @param {() => void} onChange @param {() => Presentation} presented Its range and speed come before the playback's own. */
  constructor(onChange, presented) {
    this.#changed = onChange;
    this.#presented = presented;
  }

  get step() {
    return this.#step;
  }

  /** A step that was asked for and is not yet recorded. */
  get wanted() {
    return this.#wanted;
  }

  get from() {
    return (this.#presented().range ?? this.#range).from;
  }

  get to() {
    return (this.#presented().range ?? this.#range).to;
  }

  /** @param {number} from @param {number} to */
  setRange(from, to) {
    this.#range = { from, to };
  }

  dropRun() {
    this.run = null;
    this.#step = 0;
  }

  get speed() {
    const length = Math.min(this.run?.length ?? 0, this.to) - this.from;
    const chosen = this.#presented().speed ?? this.chosenSpeed;
    if (chosen) return chosen;
    return length <= 400
      ? 1
      : length <= 2000
        ? 4
        : (SPEEDS.find((speed) => length / speed <= 30) ?? 1);
  }

  get fast() {
    return this.playing && this.speed > FAST;
  }

  /** @param {number} step */
  seek(step) {
    this.#scrubbedAt = Number.NEGATIVE_INFINITY;
    this.#wanted = Math.max(0, Math.floor(step) || 0);
    this.#owed = 0;
    this.catchUp();
    this.#changed();
  }

  /** Takes the wanted step, if the recording has reached it. */
  catchUp() {
    const { run, wanted } = this;
    if (!run || wanted === null || !(run.complete || wanted <= run.length)) return;
    this.#wanted = null;
    this.#moveTo(Math.min(wanted, run.length));
  }

  /** @param {number} step */
  #moveTo(step) {
    this.#steppedAt = step === this.step + 1 ? performance.now() : Number.NEGATIVE_INFINITY;
    this.nearby = Math.abs(step - this.step) <= 8;
    this.#step = step;
  }

  /** A move that the user makes: it pauses, and stays in the range. @param {number} step */
  jump(step) {
    this.playing = false;
    this.seek(clamp(step, this.from, this.to));
  }

  /** A jump that is one of many, as the timeline is dragged. @param {number} step */
  scrub(step) {
    this.jump(step);
    this.#scrubbedAt = performance.now();
  }

  get scrubbing() {
    return !this.nearby && performance.now() - this.#scrubbedAt < SCRUB_MS;
  }

  /** @param {boolean} forwards @param {string} [unit] */
  advance(forwards, unit = this.unit) {
    const { run, step } = this;
    if (!run) return;
    if (unit === "event") return this.jump(step + (forwards ? 1 : -1));
    this.jump(run.find(unit, step, forwards) ?? (forwards ? run.length : 0));
  }

  /** Goes to the nearest event of a kind, if there is one. @param {string} landmark @param {boolean} forwards */
  jumpTo(landmark, forwards) {
    const step = this.run?.find(landmark, this.step, forwards);
    if (step) this.jump(step);
  }

  get #atEnd() {
    return this.step >= this.to || (this.run?.complete === true && this.step >= this.run.length);
  }

  play() {
    if (this.playing) return;
    if (this.wanted === null && (this.#atEnd || this.step < this.from)) this.seek(this.from);
    this.playing = true;
    this.resume();
    // The first step comes at once, so that the button is seen to work.
    this.#owed = 1;
    this.#changed();
  }

  pause() {
    this.playing = false;
    this.#changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Forgets the time spent away. */
  resume() {
    this.#clock = performance.now();
  }

  /** Plays the steps that have come due. */
  tick() {
    const [now, { run }] = [performance.now(), this];
    const elapsed = Math.min(now - this.#clock, 250);
    this.#clock = now;
    if (!this.playing || !run || this.wanted !== null) return;
    this.#owed += (elapsed * this.speed) / 1000;
    if (this.#atEnd) {
      if (!this.loop) this.playing = false;
      else if (this.#owed >= (LOOP_PAUSE_MS * this.speed) / 1000) this.seek(this.from);
    } else if (this.#owed >= 1) {
      this.#moveTo(Math.min(this.step + Math.floor(this.#owed), run.length, this.to));
      this.#owed %= 1;
    }
  }

  /** How far the last step's animation has come, from 0 to 1. */
  get phase() {
    if (this.fast) return 1;
    const elapsed = performance.now() - this.#steppedAt;
    if (this.run?.complete && this.step === this.run.length)
      return Math.min(1, elapsed / FINALE_MS);
    const duration = Math.min(ANIMATION_MS, this.playing ? 600 / this.speed : ANIMATION_MS);
    return 1 - (1 - Math.min(1, elapsed / duration)) ** 2;
  }
}

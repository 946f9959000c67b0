import { changeDetector } from "../changes.js";
import { clamp } from "../clamp.js";
import { schedule } from "./pacing.js";

/** @import { Presentation } from "./presentation.js" */

/** @import { Beat, Unit } from "./pacing.js" */

/** Events a second. */
export const SPEEDS = [
  0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7, 3e7,
];
/** Past this, single steps cannot be followed. */
const FAST = 15;
/** About how long a long trace plays when no speed is chosen. */
const USUAL_SECONDS = 30;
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
  /** What the arrows and play go by. With null the arrows pass an event, and play gathers pace. @type {Unit | null} */
  chosenUnit = null;
  /** Null follows the schedule in pacing.js. @type {number | null} */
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
  /** The milliseconds of play that no step has used yet. */
  #owed = 0;
  /** Where the schedule begins. A pause keeps it, so play resumes at the pace that it had. */
  #origin = 0;
  /** @type {Beat[]} */
  #beats = [];
  #scheduleChanged = changeDetector();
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
    this.#step = this.#origin = 0;
  }

  get unit() {
    return this.chosenUnit ?? "event";
  }

  /** A menu shows the default as "by event", so choosing that brings the default back. @param {Unit} unit */
  stepBy(unit) {
    this.chosenUnit = unit === "event" ? null : unit;
    this.#origin = this.step;
    this.#changed();
  }

  /** The last step that play can reach so far. */
  get #last() {
    return Math.min(this.run?.length ?? 0, this.to);
  }

  get #fixedSpeed() {
    return this.#presented().speed ?? this.chosenSpeed;
  }

  /** Events a second. Under the schedule, it is a rough average. */
  get speed() {
    return this.#fixedSpeed || Math.max(1, Math.round((this.#last - this.from) / USUAL_SECONDS));
  }

  /** What the schedule shows next, unless a speed is chosen or nothing is playing. */
  get beat() {
    const { run, step, chosenUnit } = this;
    if (!run || !this.playing || this.#fixedSpeed) return undefined;
    const [origin, last] = [this.#origin, this.#last];
    if (this.#scheduleChanged(run.serial, origin, last, chosenUnit))
      this.#beats = schedule(run, origin, last, chosenUnit);
    return this.#beats.find((beat) => beat.step > step);
  }

  /** From one step of play to the next. */
  get #waitMs() {
    return this.beat?.ms ?? 1000 / (this.#fixedSpeed || 1);
  }

  get fast() {
    return this.playing && this.#waitMs < 1000 / FAST;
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
    this.#origin = this.step;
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
    this.#owed = this.#waitMs;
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
    this.#owed += elapsed;
    if (this.#atEnd) {
      if (!this.loop) this.playing = false;
      else if (this.#owed >= LOOP_PAUSE_MS) this.seek(this.from);
    } else if (this.#fixedSpeed) this.#playAtSpeed(run);
    else this.#playSchedule();
  }

  /** The speed is in events, whatever the unit. The unit says which steps are shown. @param {import("../engine/run.js").Run} run */
  #playAtSpeed(run) {
    const { step, speed } = this;
    const due = Math.min(step + Math.floor(this.#owed / this.#waitMs), this.#last);
    // A presentation that sets the speed wants every event.
    const unit = this.#presented().speed ? "event" : this.unit;
    const isExact = unit === "event" || due >= Math.min(run.searchEnd, this.#last);
    const shown = isExact ? due : (run.find(unit, due + 1, false) ?? step);
    if (shown <= step) return;
    this.#moveTo(shown);
    this.#origin = shown;
    this.#owed = shown === this.#last ? 0 : this.#owed - ((shown - step) * 1000) / speed;
  }

  #playSchedule() {
    for (let { beat } = this; beat && this.#owed >= beat.ms; { beat } = this) {
      this.#owed -= beat.ms;
      this.#moveTo(beat.step);
      this.nearby ||= !this.fast;
    }
    // Time spent waiting for the recording must not be made up for.
    if (!this.beat) this.#owed = 0;
  }

  /** How far the last step's animation has come, from 0 to 1. */
  get phase() {
    if (this.fast) return 1;
    const elapsed = performance.now() - this.#steppedAt;
    if (this.run?.complete && this.step === this.run.length)
      return Math.min(1, elapsed / FINALE_MS);
    const duration = Math.min(ANIMATION_MS, this.playing ? 0.6 * this.#waitMs : ANIMATION_MS);
    return 1 - (1 - Math.min(1, elapsed / duration)) ** 2;
  }
}

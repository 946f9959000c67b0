// With `editable`, a reader changes the input on the picture. Each space says what a press takes
// hold of, and this writes the result to the element's attributes.
import { spaceOf } from "../spaces/index.js";
import { isOn } from "./attributes.js";

/** @import { Changes, Grip } from "../spaces/types.js" */
/** @import { Point } from "../views/scene.js" */
/** @import { Drag } from "./gestures.js" */
/** @import { Player } from "./player.js" */

/** By how many pixels a mouse and a finger may miss a piece. */
const [MOUSE_REACH, FINGER_REACH] = [9, 22];
/** A press on a piece that travels fewer pixels is a tap. */
const SLOP = 4;

export class Editing {
  /** Whether the attributes that are changing are changed by an edit. */
  isWriting = false;
  /** The grip that made the present input. @type {Grip | null} */
  lastGrip = null;
  /** What the author gave the attributes that have been edited. @type {Changes} */
  #authored = {};
  /** The step that edits keep, and where a search that may be shorter has put it. That is null until it is drawn. @type {{ wanted: number, shown: number | null }} */
  #moment = { wanted: 0, shown: -1 };
  #element;
  #player;
  #rerun;

  /** @param {Element} element @param {Player} player @param {(step: number) => void} rerun Runs the new input, and announces it. */
  constructor(element, player, rerun) {
    this.#element = element;
    this.#player = player;
    this.#rerun = rerun;
    player.listeners.add(() => {
      this.#moment.shown ??= player.playback.step;
    });
  }

  get isOn() {
    return isOn(this.#element, "editable");
  }

  get hasChanges() {
    return Object.keys(this.#authored).length > 0;
  }

  /** Whether an edit's search has yet to be drawn. Until then the last picture and its camera stay. */
  get isPending() {
    return this.#moment.shown === null;
  }

  /** For when the author gives another input, which a reset must not undo. */
  forget() {
    this.#authored = {};
    this.lastGrip = null;
  }

  /** For when the search is dropped, and its moment with it. */
  abandon() {
    this.#moment.shown = -1;
  }

  reset() {
    this.#player.view?.camera.fit();
    this.#write(this.#authored);
    this.forget();
    this.#player.invalidate();
  }

  /** What a press would take hold of. @param {Point} point @param {number} [reach] */
  gripAt(point, reach = MOUSE_REACH) {
    return this.gripOn(null, point, reach);
  }

  /** A key has a state, and a pointer has a point. @param {number | null} state @param {Point | null} [point] */
  gripOn(state, point = null, reach = 0) {
    const { run, view } = this.#player;
    if (!run || run.recorded || !view?.camera.scale || !this.isOn) return null;
    if (point) state = this.#player.stateAt(point);
    return spaceOf(run.problem).grip?.({ run, view, point, state, reach }) ?? null;
  }

  /** A finger drags only a piece, so that a swipe still scrolls the page. @param {Point} first @param {boolean} isFinger @param {() => void} tap @returns {Drag | null} */
  grab(first, isFinger, tap) {
    const grip = this.gripAt(first, isFinger ? FINGER_REACH : MOUSE_REACH);
    if (!grip || (isFinger && !grip.isPiece)) return null;
    let hasMoved = !grip.isPiece;
    if (hasMoved) this.follow(grip, first);
    return {
      move: (point) => {
        hasMoved ||= Math.hypot(point[0] - first[0], point[1] - first[1]) > SLOP;
        if (hasMoved) this.follow(grip, point);
      },
      end: () => hasMoved || tap(),
      cancel() {},
    };
  }

  /** Tells whether the tap was an edit. @param {Point} point */
  tap(point) {
    const grip = this.gripAt(point, 0);
    if (!grip || grip.isPiece) return false;
    this.follow(grip, point);
    return true;
  }

  /** @param {Grip} grip @param {Point | null} point @param {number | null} [state] */
  follow(grip, point, state = point && this.#player.stateAt(point)) {
    const changes = grip.moveTo(point, state);
    if (!changes) return;
    this.lastGrip = grip;
    this.#write(changes);
  }

  /** @param {Changes} changes */
  #write(changes) {
    const element = this.#element;
    const changed = Object.entries(changes).filter(
      ([name, value]) => value !== element.getAttribute(name),
    );
    if (!changed.length) return;
    this.isWriting = true;
    for (const [name, value] of changed) {
      this.#authored = { [name]: element.getAttribute(name), ...this.#authored };
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    this.isWriting = false;
    this.#rerun(this.#stepToKeep());
  }

  /** The same step, except that the end of one search is the end of the next. */
  #stepToKeep() {
    const { run, step, to } = this.#player.playback;
    const moment = this.#moment;
    if (run && moment.shown !== step && moment.shown !== null)
      moment.wanted = run.complete && step > run.searchEnd ? to : step;
    moment.shown = null;
    return moment.wanted;
  }
}

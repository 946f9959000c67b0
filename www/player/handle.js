// All that the site can read of a player or do to it. Other pages have only the element's members.
import { handleKey } from "./keys.js";

/** @import { BfscopePlayer } from "../bfscope.d.mts" */
/** @import { Point } from "../views/scene.js" */
/** @import { Unit } from "./pacing.js" */
/** @import { Player } from "./player.js" */
/** @import { Presentation } from "./presentation.js" */

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

/** Lets a handle be made for an element. @param {Element} element @param {Player} player */
export function register(element, player) {
  players.set(element, player);
}

export class PlayerHandle {
  #player;

  /** @param {Element} element A `<bfscope-player>`. */
  constructor(element) {
    this.element = /** @type {BfscopePlayer} */ (element);
    this.#player = /** @type {Player} */ (players.get(element));
    Object.freeze(this);
  }

  /** Changes how the player looks and behaves, until the returned function is called. @param {Presentation} presentation */
  present(presentation) {
    return this.#player.present(presentation);
  }

  /** For a presentation that changes: each call of the result undoes the last, and null only undoes. */
  presenter() {
    let undo = () => {};
    return (/** @type {Presentation | null} */ presentation) => {
      undo();
      if (presentation) undo = this.present(presentation);
    };
  }

  /** Calls a listener after each frame, until the returned function is called. @param {() => void} listener */
  onFrame(listener) {
    this.#player.listeners.add(listener);
    return () => void this.#player.listeners.delete(listener);
  }

  /** Waits until the search is recorded or refused. The player shows its own errors. */
  settled() {
    return this.element.ready.catch(() => {});
  }

  get run() {
    return this.#player.run;
  }

  get comparison() {
    return this.#player.comparison;
  }

  /** For the editor's tools and for exports, which need the picture's geometry. */
  get view() {
    return this.#player.view;
  }

  get look() {
    return { ...this.#player.look };
  }

  get levels() {
    return this.#player.levels;
  }

  /** @returns {ReadonlyMap<import("../views/layers.js").Layer, boolean>} */
  get layers() {
    return this.#player.layers;
  }

  get selected() {
    return this.#player.selected;
  }

  /** A copy of the playback's state. `wanted` is a step that is not yet recorded. */
  get playback() {
    const { step, wanted, from, to, playing, speed, chosenSpeed, unit } = this.#player.playback;
    return Object.freeze({ step, wanted, from, to, playing, speed, chosenSpeed, unit });
  }

  /** @param {Point} point */
  stateAt(point) {
    return this.#player.stateAt(point);
  }

  // These do what a user could do, so they are not undone.

  play() {
    this.#player.playback.play();
  }

  pause() {
    this.#player.playback.pause();
  }

  /** Goes to any step, and plays on if it was playing. @param {number} step */
  seek(step) {
    this.#player.playback.seek(step);
  }

  /** Pauses at a step, or as near to it as the range allows. @param {number} step */
  jump(step) {
    this.#player.playback.jump(step);
  }

  /** @param {boolean} forwards */
  advance(forwards) {
    this.#player.playback.advance(forwards);
  }

  /** Chooses what `advance` and play go by. @param {Unit} unit */
  stepBy(unit) {
    this.#player.playback.stepBy(unit);
  }

  /** @param {number | null} id */
  select(id) {
    this.#player.setSelected(id);
  }

  /** Rearranges a graph by level, or puts it back. @param {boolean} levels */
  showLevels(levels) {
    this.#player.showLevels(levels);
  }

  /** Pans to a state if it is out of sight. @param {number[]} state */
  reveal(state) {
    this.#player.steer((_, view) => view.reveal(state));
  }

  /** Brings the current step into view, close enough to read. */
  frameStep() {
    const player = this.#player;
    const { view } = player;
    if (!view) return;
    view.camera.fit();
    view.camera.mode = null;
    player.playback.nearby = false;
    player.draw();
    if (view.camera.scale >= (view.legibleScale ?? 0)) return;
    view.camera.mode = "follow";
    player.draw();
  }

  /** Goes to where the compared searches differ, with the code open. */
  showDifference() {
    this.#player.openTab("program", "code");
    this.#player.showMoment();
  }

  /** For a change that the player cannot see, such as the page being scaled. */
  redraw() {
    this.#player.invalidate();
  }

  /** Gives the player a key that was pressed elsewhere on the page. @param {KeyboardEvent} event */
  handleKey(event) {
    handleKey(this.#player, event);
  }
}

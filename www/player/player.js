// What is inside the element: one run, its playback, and a frame loop that draws only on change.

import { h } from "../dom.js";
import { sentenceFor } from "../engine/errors.js";
import { RecordedRun } from "../engine/recorded-run.js";
import { repertoire } from "../repertoire.js";
import { viewFor } from "../spaces/index.js";
import { layersOf } from "../views/layers.js";
import { PALETTES } from "../views/palette.js";
import { Comparison } from "./comparison.js";
import { watchKeys } from "./keys.js";
import { buildParts } from "./layout.js";
import { Playback } from "./playback.js";
import { applyStyles, masked, Presentations } from "./presentation.js";
import { RecordedComparison } from "./recorded-comparison.js";

/** @import { Presentation } from "./presentation.js" */

/** @typedef {{ language: "en" | "ko", theme: "light" | "dark", panels: string[], bare: boolean,
 *   show: string | null, palette: import("../views/palette.js").Palette,
 *   code: import("../panels/listing.js").CodeLanguage }} Look */

/** @typedef {import("../views/scene.js").Point} Point */

/** A hidden tab gets no animation frames, yet promises must settle. */
const FRAME_TIMEOUT_MS = 120;
/** Pixels to a state, below which the moment that matters needs a closer look. */
const READABLE = 4;
const ZOOM_STEP = 1.6;

export class Player {
  element = h("div", { class: "player", part: "figure" });
  /** It outlasts the parts, so that a new caption interrupts no gesture. */
  caption = h("p", { class: "caption", part: "caption" });
  /** What the keys do in an editable figure. */
  keysHint = h("p", { class: "keys", role: "status" });
  playback = new Playback(
    () => this.invalidate(),
    () => this.presented,
  );
  /** @type {import("../views/scene.js").View | null} */
  view = null;
  /** @type {Comparison | null} */
  comparison = null;
  /** @type {import("../views/scene.js").View | null} */
  rivalView = null;
  /** @type {import("./editing.js").Editing | null} */
  editing = null;
  /** @type {Look} */
  look = {
    language: "en",
    theme: "light",
    panels: [],
    show: null,
    bare: false,
    palette: PALETTES.light,
    code: "java",
  };
  /** Whether a picture that can be rearranged by level is. */
  levels = false;
  /** The layers that the picture has, and whether the last frame drew each. @type {Map<import("../views/layers.js").Layer, boolean>} */
  layers = new Map();
  /** The pane that is open where there is room for only one. */
  frontPane = "program";
  /** Off screen, nothing plays or animates. */
  onScreen = true;
  /** Called after each frame. @type {Set<() => void>} */
  listeners = new Set();
  /** Takes what a frame throws. @type {(thrown: unknown) => void} */
  onException = (thrown) => reportError(thrown);
  #presentations = new Presentations(() => this.#restyle());
  /** @type {number | null} */
  #selected = null;
  /** Where the mouse is on the picture. @type {Point | null} */
  #pointer = null;
  /** @type {number | null} */
  #hovered = null;
  /** The open tab of each pane. @type {Map<string, string>} */
  #openTabs = new Map();
  /** @type {import("../catalogue.js").Problem[]} */
  #problems = [];
  /** @type {import("../engine/errors.js").Report | null} */
  #error = null;
  /** @type {import("./parts.js").Part[]} */
  #parts = [];
  /** @type {(() => void) | null} */
  #cancelFrame = null;
  #stale = false;
  /** Whether the next frame is asked for only because time passes: for play, or an animation. */
  #awaitsTime = false;
  /** Whether the last frame drew a step's animation before its end. */
  #animates = false;
  #hadRoom = false;
  #calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor() {
    watchKeys(this);
  }

  get t() {
    return repertoire.strings[this.look.language];
  }

  get run() {
    return this.playback.run;
  }

  get selected() {
    return this.#selected;
  }

  /** What the presentations in force ask for. @returns {Readonly<Presentation>} */
  get presented() {
    return this.#presentations.combined;
  }

  /** Returns the function that undoes it. @param {Presentation} presentation */
  present(presentation) {
    return this.#presentations.add(presentation);
  }

  get #palette() {
    return this.presented.palettes?.[this.look.theme] ?? this.look.palette;
  }

  #restyle() {
    applyStyles(this.element, this.presented, this.#palette);
    this.invalidate();
  }

  /** @param {Look} look */
  setLook(look) {
    const [before, after] = [this.look, look].map((each) => [
      each.language,
      each.bare,
      each.panels,
    ]);
    this.look = look;
    this.element.lang = look.language;
    this.element.dataset.theme = look.theme;
    this.element.classList.toggle("bare", look.bare);
    if (`${before}` !== `${after}`) this.#build();
    this.#restyle();
  }

  /** Lays the parts out ahead of the run, so that nothing shifts. @param {import("../catalogue.js").Problem[]} problems Two for a comparison. */
  prepare(...problems) {
    if ([0, 1].every((side) => problems[side] === this.#problems[side]) && !this.#error) return;
    [this.#problems, this.#error, this.view] = [problems, null, null];
    this.#build();
  }

  /** An edit keeps the camera where it is. */
  get #keepsView() {
    return this.presented.tool || this.editing?.isPending;
  }

  /** Frees the last run's memory, which the next will need. */
  release() {
    this.run?.free();
    this.comparison?.rival.free();
    this.comparison = null;
    if (!this.#keepsView) this.view = null;
    this.playback.dropRun();
  }

  /** @param {import("../engine/run.js").Run} run @param {import("../engine/run.js").Run | null} rival */
  show(run, rival) {
    this.prepare(run.problem, ...(rival ? [rival.problem] : []));
    this.comparison =
      rival &&
      (run instanceof RecordedRun
        ? new RecordedComparison(run, rival)
        : new Comparison(run, rival));
    this.rivalView = rival && viewFor(rival);
    this.playback.run = run;
    if (!this.#keepsView || !this.view) this.view = viewFor(run);
    this.setSelected(null);
  }

  /** @param {import("../engine/errors.js").Report} error */
  fail(error) {
    this.#error = error;
    this.playback.playing = false;
    this.#build();
  }

  #build() {
    if (!this.#problems.length) return;
    const { elements, parts } = buildParts(this, this.#problems);
    this.#parts = parts;
    this.element.classList.toggle("with-side", elements.length > 1);
    this.element.classList.toggle("failed", this.#error !== null);
    const message =
      this.#error &&
      h("p", { class: "error", role: "alert" }, sentenceFor(this.#error, this.look.language));
    this.element.replaceChildren(...elements, message ?? "");
  }

  /** @param {(camera: import("../views/camera.js").Camera, view: import("../views/scene.js").View) => unknown} change */
  steer(change) {
    if (this.run && this.view?.camera.scale) change(this.view.camera, this.view);
    this.playback.nearby = true;
    this.invalidate();
  }

  /** @param {number | null} id */
  setSelected(id) {
    this.#selected = id;
    this.invalidate();
  }

  /** Selects a state, and opens the tab that explains it. @param {number | null} id */
  select(id) {
    this.setSelected(id);
    if (id !== null) this.openTab("reasons", "why");
  }

  /** @param {string} pane @param {string} tab */
  openTab(pane, tab) {
    this.#openTabs.set(pane, tab);
    this.frontPane = pane;
    this.invalidate();
  }

  /** @param {string} pane */
  openTabOf(pane) {
    return this.#openTabs.get(pane);
  }

  /** @param {Point} point */
  stateAt(point) {
    return this.run && this.view ? this.view.stateAt(point, this.run, this.playback.step) : null;
  }

  /** @param {Point | null} point Null once the mouse has left. */
  hover(point) {
    this.#pointer = point;
    if (this.#stateUnderMouse() !== this.#hovered) this.invalidate();
  }

  #stateUnderMouse() {
    const point = this.#pointer;
    return point && this.view?.camera.scale && !this.view.isBlank?.(point)
      ? this.stateAt(point)
      : null;
  }

  /** @param {boolean} onScreen */
  setOnScreen(onScreen) {
    this.onScreen = onScreen;
    this.playback.resume();
    if (onScreen && this.run) this.invalidate();
  }

  /** Goes to where the compared searches part; with no such moment, to how they end. */
  showMoment() {
    const moment = this.comparison?.moment;
    this.playback.jump(moment?.step ?? Number.POSITIVE_INFINITY);
    this.#selected = null;
    if (
      moment &&
      this.view &&
      (this.view.camera.scale < READABLE || this.view.camera.mode === "free")
    )
      this.view.camera.mode = "follow";
  }

  /** @param {1 | -1} direction In, or out. */
  zoom(direction) {
    this.steer((camera) => camera.zoom(ZOOM_STEP ** direction));
  }

  /** @param {boolean} levels */
  showLevels(levels) {
    this.levels = levels;
    this.steer((camera) => camera.fit());
  }

  toggleFollow() {
    this.steer((camera) => {
      if (camera.mode === "follow") camera.hold();
      else camera.mode = "follow";
    });
  }

  /** Asks for one frame, however often it is called before then. @param {boolean} [progressOnly] Only the recording has moved on. */
  invalidate(progressOnly = false) {
    this.#stale ||= !progressOnly;
    this.#awaitsTime = false;
    if (this.#cancelFrame) return;
    const draw = () => this.draw(true);
    // The element may have been moved to another window, which has frames of its own.
    const host = this.element.ownerDocument.defaultView ?? window;
    const [frame, timer] = [host.requestAnimationFrame(draw), setTimeout(draw, FRAME_TIMEOUT_MS)];
    this.#cancelFrame = () => {
      host.cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }

  #awaitTime() {
    if (this.#cancelFrame) return;
    this.invalidate();
    this.#awaitsTime = true;
  }

  /** @param {boolean} [onlyIfStale] Leaves the picture as it is, unless something has changed it. */
  draw(onlyIfStale = false) {
    try {
      this.#draw(onlyIfStale);
    } catch (thrown) {
      this.onException(thrown);
    }
  }

  /** @param {boolean} onlyIfStale */
  #draw(onlyIfStale) {
    const progressOnly = onlyIfStale && !this.#stale;
    this.#stale = false;
    this.#cancelFrame?.();
    this.#cancelFrame = null;
    const { run, playback } = this;
    if (!run || (this.editing?.isPending && playback.wanted !== null)) return;
    const live = this.onScreen && !this.element.ownerDocument.hidden;
    const before = playback.step;
    if (live) playback.tick();
    const isUnchanged = onlyIfStale && this.#awaitsTime && playback.step === before;
    if (isUnchanged && live && playback.playing && !this.#animates) return this.#awaitTime();
    const animate = live && !this.#calm.matches;
    const { cursor, marks = [], mask } = this.presented;
    const selected = cursor
      ? run.idOf(cursor)
      : (this.selected ?? this.comparison?.stateAt(playback.step) ?? null);
    this.#hovered = this.#stateUnderMouse();
    if (!progressOnly && !isUnchanged) this.layers.clear();
    const frame = {
      run,
      at: masked(run.at(playback.step), mask),
      phase: animate ? playback.phase : 1,
      onlyPhaseChanged: isUnchanged && this.#animates,
      fast: playback.fast,
      glide: animate && playback.nearby,
      levels: this.levels && !this.presented.tool,
      selected,
      ringed: [selected, ...marks.map((state) => run.idOf(state))].filter((id) => id !== null),
      named: this.presented.named,
      // A route could give away the answer to an open question.
      traced: mask ? null : (this.#hovered ?? this.selected),
      bare: this.look.bare,
      shows: layersOf(this.look.show, this.layers),
      palette: this.#palette,
      t: this.t,
      progressOnly,
      hurried: live && (playback.fast || playback.scrubbing),
    };
    this.#animates = frame.phase < 1;
    // Hidden and shown again within one frame, it has no resize to redraw it.
    const hasRoom = this.element.clientWidth > 0;
    if (this.#hadRoom && !hasRoom) this.invalidate();
    this.#hadRoom = hasRoom;
    for (const part of this.#parts) part.measure?.();
    const afterwards = this.#parts.map((part) => part.render(frame));
    for (const read of afterwards) if (typeof read === "function") read();
    for (const listener of this.listeners) listener();
    if (!live) return;
    // In a hurry the side panels lag, and need later frames in which to catch up.
    const lags = frame.hurried && (playback.scrubbing || this.element.matches(".with-side"));
    if (lags || this.view?.camera.moving) this.invalidate();
    else if (playback.playing || this.#animates) this.#awaitTime();
  }
}

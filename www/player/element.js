// <bfscope-player>: attributes in, members and events out.
import { findProblem, PROBLEMS } from "../catalogue.js";
import { changeDetector } from "../changes.js";
import { setText } from "../dom.js";
import { pickLanguage } from "../locales/index.js";
import { asRunBy } from "../variants.js";
import {
  ATTRIBUTES,
  adoptEarlyProperties,
  applyPlayback,
  isOn,
  LOOKS,
  PLAYBACK,
  reflectAttributes,
  requestOf,
} from "./attributes.js";
import { Editing } from "./editing.js";
import { register } from "./handle.js";
import { callForDark, colourProbes, paletteWith } from "./host-colours.js";
import { Loader } from "./loader.js";
import { Player } from "./player.js";
import { prefersDark, sheetsFor, watchSurroundings } from "./surroundings.js";

export const DEFAULT_PANELS = "controls queue narration";
export const BARE_PANELS = "controls";

/** Registers the element, unless there is no DOM or another copy of the script got there first. */
export function definePlayer() {
  if (!globalThis.customElements || customElements.get("bfscope-player")) return;
  const element = playerElement();
  reflectAttributes(element.prototype);
  customElements.define("bfscope-player", element);
}

/** The class is made late, since Node has no `HTMLElement`. */
const playerElement = () =>
  class extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #shadow = this.attachShadow({ mode: "open" });
    #player = new Player();
    #loader = new Loader(this.#player, (error) => this.#emit("bfscope-error", error));
    #editing = new Editing(this, this.#player, (step) => this.#edited(step));
    #text = new MutationObserver(() => this.#textChanged());
    #colours = colourProbes(() => this.#applyLook());
    #placeChanged = changeDetector();
    #stopWatching = () => {};

    constructor() {
      super();
      this.adoptedCallback();
      this.#shadow.append(this.#colours.element, this.#player.element);
      register(this, this.#player);
      this.#player.editing = this.#editing;
      this.#text.observe(this, { childList: true, characterData: true, subtree: true });
      this.#player.listeners.add(() => this.#announceStep());
    }

    adoptedCallback() {
      this.#shadow.adoptedStyleSheets = sheetsFor(this.ownerDocument);
    }

    connectedCallback() {
      const player = this.#player;
      adoptEarlyProperties(this);
      this.#stopWatching = watchSurroundings(this, {
        scheme: () => this.#applyLook(),
        redraw: () => player.invalidate(),
        resize: () => {
          this.#colours.refresh();
          if (player.run) player.draw();
        },
        near: () => this.#start(),
        sight: (onScreen) => player.setOnScreen(onScreen),
      });
      this.#applyLook();
      // One that was moved after it started already has its parts, or its error.
      if (!this.#loader.started) this.#prepare();
    }

    disconnectedCallback() {
      this.#stopWatching();
      // Moving an element disconnects it only for a moment.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#loader.abort();
        this.#forgetRun();
      });
    }

    /** @param {string} name @param {string | null} before @param {string | null} value */
    attributeChangedCallback(name, before, value) {
      if (this.#editing.isWriting) return;
      if (name === "code")
        this.#player.look.code = value === "python" || value === "cpp" ? value : "java";
      if (name === "levels") this.#player.showLevels(isOn(this, name));
      else if (LOOKS.includes(name)) this.#applyLook();
      else if (PLAYBACK.includes(name)) this.#applyPlayback(name);
      else if (before !== value) this.#inputChanged();
    }

    #prepare() {
      const problem = findProblem(this.getAttribute("problem")) ?? PROBLEMS[0];
      const sides = this.getAttribute("compare") ? ["variant", "compare"] : ["variant"];
      this.#player.prepare(...sides.map((name) => asRunBy(problem, this.getAttribute(name) ?? "")));
    }

    #textChanged() {
      if (!this.hasAttribute("input")) this.#inputChanged();
    }

    /** A player that has started runs again at once; one that has not still waits its turn. */
    #inputChanged() {
      const { started } = this.#loader;
      this.#editing.forget();
      this.#forgetRun();
      if (started) this.#start();
      else if (this.isConnected) this.#prepare();
    }

    /** Runs what the reader has made of the input, at the same moment. @param {number} step */
    #edited(step) {
      const request = requestOf(this);
      const input = request.input ?? this.#player.run?.problem.sample;
      this.#loader.forget();
      this.#player.playback.seek(step);
      this.#start();
      this.#emit("bfscope-input", { input, positions: request.positions });
    }

    #applyLook() {
      const theme = this.getAttribute("theme");
      const [colours, bare] = [this.#colours.read(), isOn(this, "bare")];
      const dark =
        theme === "dark" || (theme !== "light" && (callForDark(colours) ?? prefersDark(this)));
      const panels = this.getAttribute("panels") ?? (bare ? BARE_PANELS : DEFAULT_PANELS);
      setText(this.#player.caption, this.getAttribute("caption")?.trim() ?? "");
      this.#player.setLook({
        language: pickLanguage(this.closest("[lang]")?.getAttribute("lang")),
        theme: dark ? "dark" : "light",
        code: this.#player.look.code,
        panels: panels.split(/[\s,]+/),
        show: this.getAttribute("show"),
        bare,
        palette: paletteWith(dark ? "dark" : "light", colours),
      });
    }

    /** @param {string} changed */
    #applyPlayback(changed) {
      applyPlayback(this, this.#player.playback, changed);
      this.#player.invalidate();
    }

    #forgetRun() {
      this.#editing.abandon();
      this.#loader.forget();
      this.#player.playback.playing = isOn(this, "autoplay");
      this.#applyPlayback("step");
    }

    #start() {
      adoptEarlyProperties(this);
      if (this.#text.takeRecords().length) this.#textChanged();
      this.#loader.start(() => requestOf(this));
    }

    #announceStep() {
      const { step, wanted } = this.#player.playback;
      if (wanted === null && this.#placeChanged(this.#loader.version, step))
        this.#emit("bfscope-step", { step, event: this.event });
    }

    /** @param {string} type @param {unknown} detail */
    #emit(type, detail) {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }

    get ready() {
      this.#start();
      return this.#loader.ready;
    }

    get length() {
      return this.#player.run?.length ?? 0;
    }

    get step() {
      return this.#player.playback.step;
    }

    get event() {
      return this.#player.run?.at(this.step).event ?? null;
    }

    get output() {
      return this.#player.run?.output ?? null;
    }

    /** @param {number} step */
    seek(step) {
      this.#start();
      return this.#loader.seek(Number(step));
    }

    play() {
      this.#start();
      this.#player.playback.play();
    }

    pause() {
      this.#player.playback.pause();
    }
  };

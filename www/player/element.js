// <bfscope-player>: attributes in, members and events out.
import { findProblem, PROBLEMS } from "../catalogue.js";
import { InputError } from "../engine/errors.js";
import { loadEngine } from "../engine/load.js";
import { SEARCH_FIELDS } from "../engine/options.js";
import { nextTask, Run } from "../engine/run.js";
import { pickLanguage } from "../locales/index.js";
import { asRunBy } from "../variants.js";
import { themeSheet } from "../views/palette.js";
import { Deferred } from "./deferred.js";
import { Player } from "./player.js";
import css from "./shadow.css";

const PLAYBACK = ["step", "from", "to", "autoplay", "loop", "speed"];
const LOOKS = ["lang", "theme", "panels", "code"];
const LONG_INPUT = 200_000;
const NEAR = "400px";
export const DEFAULT_PANELS = "controls queue narration";

/** The site reaches inside through this; other pages cannot. @type {WeakMap<Element, Player>} */
export const players = new WeakMap();

/** Registers the element, unless there is no DOM or another copy of the script got there first. */
export function definePlayer() {
  if (!globalThis.customElements || customElements.get("bfscope-player")) return;
  const sheets = [themeSheet(), new CSSStyleSheet()];
  sheets[1].replaceSync(css);
  customElements.define("bfscope-player", playerElement(sheets));
}

/** @param {CSSStyleSheet[]} sheets */
const playerElement = (sheets) =>
  class extends HTMLElement {
    static observedAttributes = [...SEARCH_FIELDS, ...PLAYBACK, ...LOOKS];

    #player = new Player();
    #ready = new Deferred();
    #drawn = new Deferred();
    /** Counts changes of input, so that a stale load can tell. */
    #version = 0;
    #loadedVersion = -1;
    #announced = "";

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = sheets;
      shadow.append(this.#player.element);
      players.set(this, this.#player);
      this.#text.observe(this, { childList: true, characterData: true, subtree: true });
      this.#player.listeners.add(() => this.#afterFrame());
    }

    #dark = matchMedia("(prefers-color-scheme: dark)");
    #resizes = new ResizeObserver(() => this.#player.run && this.#player.draw());
    #approach = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#load(), {
      rootMargin: NEAR,
    });
    #sight = new IntersectionObserver((seen) =>
      this.#player.setOnScreen(seen.at(-1)?.isIntersecting === true),
    );
    #text = new MutationObserver(() => this.#textChanged());
    /** @type {AbortController | undefined} */
    #connection;

    connectedCallback() {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      this.#dark.addEventListener("change", () => this.#applyLook(), { signal });
      document.addEventListener("visibilitychange", () => this.#player.invalidate(), { signal });
      this.#resizes.observe(this);
      this.#applyLook();
      this.#prepare();
      this.#approach.observe(this);
      this.#sight.observe(this);
    }

    disconnectedCallback() {
      this.#connection?.abort();
      for (const observer of [this.#resizes, this.#approach, this.#sight]) observer.disconnect();
      // Moving an element disconnects it only for a moment.
      queueMicrotask(() => this.isConnected || this.#forgetRun());
    }

    /** @param {string} name @param {string | null} before @param {string | null} value */
    attributeChangedCallback(name, before, value) {
      if (name === "code")
        this.#player.look.code = value === "python" || value === "cpp" ? value : "java";
      if (LOOKS.includes(name)) this.#applyLook();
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
      const started = this.#loadedVersion === this.#version;
      this.#forgetRun();
      if (started) this.#load();
      else if (this.isConnected) this.#prepare();
    }

    /** @param {string} name */
    #number(name) {
      const number = Number(this.getAttribute(name)?.trim() || Number.NaN);
      return number >= 0 ? number : null;
    }

    #applyLook() {
      const theme = this.getAttribute("theme");
      const dark = theme === "dark" || (theme !== "light" && this.#dark.matches);
      this.#player.setLook({
        language: pickLanguage(this.closest("[lang]")?.getAttribute("lang")),
        theme: dark ? "dark" : "light",
        code: this.#player.look.code,
        panels: (this.getAttribute("panels") ?? DEFAULT_PANELS).split(/\s+/),
      });
    }

    /** @param {string} changed */
    #applyPlayback(changed) {
      const { playback } = this.#player;
      playback.from = Math.floor(this.#number("from") ?? 0);
      playback.to = Math.max(
        playback.from,
        Math.floor(this.#number("to") ?? Number.POSITIVE_INFINITY),
      );
      playback.loop = this.hasAttribute("loop");
      if (changed === "speed") playback.chosenSpeed = this.#number("speed");
      if (changed === "step") playback.seek(this.#number("step") ?? playback.from);
      if (changed === "from" || changed === "to") {
        const step = playback.wanted ?? playback.step;
        if (step < playback.from || step > playback.to)
          playback.seek(Math.min(playback.to, Math.max(playback.from, step)));
      }
      if (changed === "autoplay") playback[this.hasAttribute("autoplay") ? "play" : "pause"]();
      this.#player.invalidate();
    }

    #forgetRun() {
      this.#version++;
      if (this.#ready.settled) this.#ready = new Deferred();
      if (this.#drawn.settled) this.#drawn = new Deferred();
      this.#player.release();
      this.#player.playback.playing = this.hasAttribute("autoplay");
      this.#applyPlayback("step");
    }

    async #load() {
      if (this.#text.takeRecords().length) this.#textChanged();
      const version = this.#version;
      if (version === this.#loadedVersion) return;
      this.#loadedVersion = version;
      const player = this.#player;
      try {
        // The wait also gathers attributes that are set together into one run.
        await loadEngine();
        if (version !== this.#version) return;
        const request = Object.fromEntries(
          SEARCH_FIELDS.map((name) => [name, this.getAttribute(name)]),
        );
        const text = this.#ownText();
        request.input ??= text.trim() ? text : null;
        const run = new Run(request);
        // Shown at once, so that it is freed with the player even if its rival is refused.
        player.playback.run = run;
        const rival = request.compare ? new Run({ ...request, variant: request.compare }) : null;
        player.show(run, rival);
        player.playback.catchUp();
        rival?.recordSlice();
        // Reading a long input has used up this task.
        if ((request.input?.length ?? 0) > LONG_INPUT) await nextTask();
        let drawnAt = performance.now();
        await run.record(() => {
          const waited = player.playback.wanted !== null;
          player.playback.catchUp();
          const arrived = waited && player.playback.wanted === null;
          if (arrived) return player.invalidate();
          // Progress needs few frames, and each one delays the recording.
          if (!run.complete && performance.now() - drawnAt < 150) return;
          drawnAt = performance.now();
          player.invalidate(true);
        });
        // `ready` need not wait for the browser's next frame.
        if (!run.freed && !rival) player.draw(true);
        await rival?.record();
        if (!rival || version !== this.#version) return;
        player.comparison?.settle();
        player.invalidate();
      } catch (thrown) {
        if (version !== this.#version) return;
        const error =
          thrown instanceof InputError ? thrown : new InputError({ code: "out-of-memory" });
        player.release();
        player.fail(error);
        this.#ready.reject(error);
        this.#drawn.reject(error);
        this.#emit("bfscope-error", error);
      }
    }

    /** Blog editors turn line breaks into `<br>` and paragraphs, which `textContent` would lose. */
    #ownText() {
      const walker = document.createTreeWalker(
        this,
        NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT,
      );
      let text = "";
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        text += node.nodeValue ?? (/^(BR|P|DIV)$/.test(node.nodeName) ? "\n" : "");
      }
      return text;
    }

    #afterFrame() {
      const { run, step, wanted } = this.#player.playback;
      if (wanted !== null) return;
      this.#drawn.resolve();
      if (run?.complete && this.#player.comparison?.settled !== false) this.#ready.resolve();
      const place = `${this.#version} ${step}`;
      if (place === this.#announced) return;
      this.#announced = place;
      this.#emit("bfscope-step", { step, event: this.event });
    }

    /** @param {string} type @param {unknown} detail */
    #emit(type, detail) {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }

    get ready() {
      this.#load();
      return this.#ready.promise;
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
      this.#load();
      if (this.#drawn.settled && this.#player.run) this.#drawn = new Deferred();
      this.#player.playback.seek(Number(step));
      return this.#drawn.promise;
    }

    play() {
      this.#load();
      this.#player.playback.play();
    }

    pause() {
      this.#player.playback.pause();
    }
  };

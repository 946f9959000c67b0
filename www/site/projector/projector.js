// Projector mode: the picture enlarged to fill the screen, and driven by a clicker.

import { changeDetector } from "../../changes.js";
import { button, h, iconButton, replaceKeepingFocus, setText, shapeButton } from "../../dom.js";
import { grouped } from "../../locales/format.js";
import { palette } from "../../views/palette.js";
import { choice } from "../fields.js";
import { CROSS, ignoreDoubleClicks } from "../guide/card.js";
import { questionsAt } from "../predict/questions.js";
import { askOf, moveName } from "../predict/wording.js";
import { openQr } from "./qr.js";

/** @import { Unit } from "../../player/pacing.js" */

/** The page is laid out at about this size, and then enlarged. */
const [WIDTH, HEIGHT] = [680, 490];
/** The sizes of type to try for a lesson's card. */
const CARD_SIZES = [15, 14, 13, 12, 11, 10, 9];
/** Whether a key turns forwards. Clickers send one pair or another. @type {Record<string, boolean>} */
const TURNS = {
  PageDown: true,
  PageUp: false,
  ArrowRight: true,
  ArrowLeft: false,
  ArrowDown: true,
  ArrowUp: false,
};
const IDLE_MS = 4000;
const CORNERS = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5";

/** A projector washes out greys and pale tints. */
const STRONG = {
  light: palette("light", {
    ink: "#000000",
    muted: "#1b2230",
    edge: "#566072",
    rule: "#8d98a9",
    unseen: "#e3e7ed",
    wall: "#1b2230",
    waiting: "#ffc233",
    waitingEdge: "#5c3800",
    shallow: "#b3d4f7",
    current: "#4b1fae",
    route: "#005c3d",
    rejected: "#a32400",
  }),
  dark: palette("dark", {
    paper: "#000000",
    ink: "#ffffff",
    muted: "#e9edf3",
    edge: "#a0abbc",
    rule: "#66728a",
    unseen: "#39435a",
    hatch: "#8793a8",
    shallow: "#1f5596",
  }),
};

/** The browser allows it only in answer to a click or a key. */
export function toggleFullscreen(on = !document.fullscreenElement) {
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** What to ask the class about the next step, and whether the queue would tell. @param {import("../guide/stage.js").Stage} stage */
function promptFor({ player: { run, playback }, reader: { t } }) {
  if (!run || playback.step >= run.length) return { caption: t.projector.ended };
  const question = questionsAt(run, playback.step).find(({ topic }) => topic !== "neighbours");
  if (question) return { caption: askOf(run, question, t)[0], queue: question.topic === "next" };
  const { event, move } = run.at(playback.step + 1);
  if (!event?.from || !event.state)
    return { caption: t.projector.whatNext, queue: event?.kind === "visit" };
  return { caption: t.projector.whatOf(moveName(run, t, event.from, move, event.state)) };
}

export class Projector {
  element = h("div", { id: "projector", role: "banner" });
  #closed = new AbortController();
  #counter = h("span", { class: "counter" });
  /** The step at which the class is being asked. @type {number | null} */
  #askedAt = null;
  #idle = 0;
  #cardChanged = changeDetector();
  #presenter;

  /**
   * @param {import("../guide/stage.js").Stage} stage
   * @param {{ walk: () => import("../lesson/walk.js").Walk | null, title: () => string,
   *   depth?: () => { isOn: boolean, toggle: () => void } | undefined,
   *   parameters: () => Record<string, string | number>, leave: () => void }} site
   */
  constructor(stage, site) {
    this.stage = stage;
    this.site = site;
    const { signal } = this.#closed;
    addEventListener("resize", () => this.#fit(), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal, capture: true });
    for (const type of ["pointermove", "pointerdown"])
      addEventListener(type, () => this.#wake(), { signal });
    signal.addEventListener("abort", stage.player.onFrame(this.#afterFrame));
    this.#presenter = stage.player.presenter();
    ignoreDoubleClicks(this.element);
    document.documentElement.classList.add("projected");
    this.#fit();
    this.#wake();
  }

  #fit() {
    const zoom = Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
    document.documentElement.style.setProperty("--zoom", String(zoom));
    this.stage.player.redraw();
  }

  /** A clicker cannot scroll, so a long stop gets smaller type. */
  #fitCard() {
    const body = this.site.walk()?.card.element.querySelector(".card-body");
    if (!body || !this.#cardChanged(body, innerWidth, innerHeight)) return;
    for (const size of CARD_SIZES) {
      document.documentElement.style.setProperty("--card-size", `${size}px`);
      if (body.scrollHeight <= body.clientHeight) return;
    }
  }

  /** The buttons show only while the mouse is in use. */
  #wake() {
    this.element.classList.remove("idle");
    clearTimeout(this.#idle);
    this.#idle = window.setTimeout(() => this.element.classList.add("idle"), IDLE_MS);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = this.#actionOf(event);
    if (!action) return;
    event.preventDefault();
    // A key that is held down may run through steps, but not through a lesson's questions.
    if (!event.repeat || (event.key in TURNS && (event.shiftKey || !this.site.walk()))) action();
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  #actionOf(event) {
    const { key, code, shiftKey } = event;
    const [dialog, walk] = [document.querySelector("dialog"), this.site.walk()];
    // Clickers send F5 to start a show, and a full stop or B to blank the screen.
    if (key === "F5") return () => toggleFullscreen();
    const [asks, isArrow] = [["Period", "KeyB", "KeyH"].includes(code), key.startsWith("Arrow")];
    const inField = /** @type {Element} */ (event.composedPath()[0]).matches?.("input, select");
    if (inField && (isArrow || (dialog && !(key in TURNS)))) return;
    // A clicker has no Escape, so any of its buttons closes a dialog.
    if (dialog) return asks || key in TURNS || code === "KeyQ" ? () => dialog.close() : undefined;
    if (asks) return () => this.#toggleAsking();
    if (code === "KeyQ") return () => this.#showQr();
    if (code === "KeyD") return this.site.depth?.()?.toggle;
    if (!(key in TURNS)) return;
    if (isArrow && walk && shiftKey) return () => this.stage.player.advance(TURNS[key]);
    // With no lesson and no question, the arrows are the player's own.
    if (!isArrow || walk || this.#askedAt !== null) return () => this.#advance(TURNS[key]);
  }

  /** @param {boolean} forwards */
  #advance(forwards) {
    const [walk, { player }] = [this.site.walk(), this.stage];
    const { run, playback } = player;
    if (!run || this.#askedAt === null) return (walk ?? player).advance(forwards);
    this.#toggleAsking();
    if (!forwards) return walk || player.advance(false);
    const asked = questionsAt(run, playback.step).find(({ topic }) => topic === "call");
    player.jump(asked?.until ?? playback.step + 1);
  }

  /** Where a lesson's stop has a question of its own, it hides or shows that answer. */
  #toggleAsking() {
    const [walk, { player }] = [this.site.walk(), this.stage];
    if (walk?.hasQuestion && this.#askedAt === null) return walk.advance(walk.isAsking);
    player.pause();
    this.#askedAt = this.#askedAt === null ? player.playback.step : null;
    if (this.#askedAt !== null) player.frameStep();
    this.render();
  }

  #showQr() {
    openQr(this.stage.reader.t, this.site.parameters());
  }

  #afterFrame = () => {
    const { run, playback } = this.stage.player;
    this.#fitCard();
    setText(
      this.#counter,
      this.site.walk()?.progress ?? `${grouped(playback.step)} / ${grouped(run?.length ?? 0)}`,
    );
    if (this.#askedAt === null || this.#askedAt === playback.step) return;
    this.#askedAt = null;
    this.render();
  };

  render() {
    const { player, reader } = this.stage;
    const [{ t }, walk] = [reader, this.site.walk()];
    const asking = this.#askedAt !== null;
    const mask = asking ? { ...promptFor(this.stage), skippedMove: true } : undefined;
    walk?.showPrompt(mask?.caption ?? "");
    this.#presenter({ projected: true, palettes: STRONG, mask });
    document.body.style.cssText = STRONG[player.look.theme].declarations;
    const unit = choice("projector-unit", Object.entries(t.units), player.playback.unit, (value) =>
      player.stepBy(/** @type {Unit} */ (value)),
    );
    unit.ariaLabel = t.stepBy;
    const turners = [
      iconButton("back", `${t.back} (Page Up)`, () => this.#advance(false)),
      iconButton("forward", `${t.forward} (Page Down)`, () => this.#advance(true)),
    ];
    for (const turner of turners) turner.toggleAttribute("data-repeats", !walk);
    const depth = this.site.depth?.();
    this.element.ariaLabel = t.projector.title;
    replaceKeepingFocus(
      this.element,
      h("h1", {}, this.site.title()),
      h(
        "div",
        { class: "actions" },
        ...turners,
        !walk && unit,
        depth &&
          button("DFS", depth.toggle, {
            id: "project-depth",
            title: `${t.depth.hint} (D)`,
            "aria-pressed": String(depth.isOn),
          }),
        button(t.projector.ask, () => this.#toggleAsking(), {
          id: "ask-class",
          title: t.projector.askHint,
          "aria-pressed": String(asking || Boolean(walk?.isAsking)),
        }),
        button("QR", () => this.#showQr(), { title: t.projector.qrTitle }),
        shapeButton(CORNERS, t.projector.fullscreen, () => toggleFullscreen()),
        shapeButton(CROSS, t.projector.leave, this.site.leave),
      ),
      this.#counter,
    );
  }

  close() {
    this.#closed.abort();
    this.#presenter(null);
    this.site.walk()?.showPrompt("");
    document.body.style.cssText = "";
    toggleFullscreen(false);
    document.documentElement.classList.remove("projected");
    this.element.remove();
  }
}

// The player as a lesson, a quiz or a projector uses it.
import css from "./stage.css";

/**
 * @typedef {object} Stage
 * @property {import("../../bfscope.d.mts").BfscopePlayer} element
 * @property {import("../../player/player.js").Player} player
 * @property {{ t: import("../../locales/site.js").Words, language: "en" | "ko" }} reader
 */

/** Pixels to a cell, below which a maze's numbers are not drawn. */
const LEGIBLE = 13;

/** Adds the styles that only these need, which keeps them out of the embedded player. @param {Stage} stage */
export function dress({ element }) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  element.shadowRoot?.adoptedStyleSheets.push(sheet);
}

/** A skipped move changes nothing, and its cross would be taken for the move in question. @param {import("../../engine/run.js").Moment} at */
const withoutSkip = (at) =>
  at.event?.kind === "skip"
    ? { ...at, event: { ...at.event, state: at.event.from ?? [], from: undefined } }
    : at;

/** Hides whatever would give an answer away, and puts words in the caption's place. Null lifts it. @param {Stage} stage @param {string | null} words @param {{ queue?: boolean, skip?: boolean }} [besides] */
export function veil({ player }, words, { queue = false, skip = false } = {}) {
  const { element } = player;
  player.retouch = words !== null && skip ? withoutSkip : null;
  player.invalidate();
  element.classList.toggle("veiled", words !== null);
  element.classList.toggle("queue-veiled", words !== null && queue);
  element.style.setProperty("--veil", JSON.stringify(words ?? ""));
}

/** Brings the action into view, and close enough to read. @param {Stage} stage */
export function frameAction({ player }) {
  const { view, run } = player;
  if (!view) return;
  view.camera.fit();
  view.camera.mode = null;
  player.playback.nearby = false;
  player.draw();
  if (!run?.walls || view.camera.scale >= LEGIBLE) return;
  view.camera.mode = "follow";
  player.draw();
}

/** Gives the player back as it was found. @param {Stage} stage */
export function release(stage) {
  const { player } = stage;
  veil(stage, null);
  Object.assign(player, { marks: [], pick: null });
  Object.assign(player.playback, { from: 0, to: Number.POSITIVE_INFINITY, playing: false });
  player.select(null);
}

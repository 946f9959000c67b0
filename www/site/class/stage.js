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

/** Hides whatever would give an answer away, and puts words in the caption's place. Null lifts it. @param {Stage} stage @param {string | null} words @param {boolean} [queueToo] */
export function veil({ player: { element } }, words, queueToo = false) {
  element.classList.toggle("veiled", words !== null);
  element.classList.toggle("queue-veiled", words !== null && queueToo);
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

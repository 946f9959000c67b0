/** @import { Player } from "./player.js" */
import { showShortcuts } from "../panels/shortcuts.js";
import { moveSelection } from "./selection.js";

/** @param {Player} player @param {boolean} shift @returns {Record<string, () => unknown>} */
function actions(player, shift) {
  const { playback } = player;
  return {
    " ": () => playback.toggle(),
    ArrowLeft: () => (shift ? moveSelection(player, [0, -1, 0]) : playback.advance(false)),
    ArrowRight: () => (shift ? moveSelection(player, [0, 1, 0]) : playback.advance(true)),
    ArrowUp: () => (shift ? moveSelection(player, [-1, 0, 0]) : playback.advance(false, "visit")),
    ArrowDown: () => (shift ? moveSelection(player, [1, 0, 0]) : playback.advance(true, "visit")),
    Home: () => playback.jump(0),
    End: () => playback.jump(playback.to),
    "+": () => player.zoom(1),
    "=": () => player.zoom(1),
    "-": () => player.zoom(-1),
    0: () => player.steer((camera) => camera.fit()),
    "?": () => showShortcuts(player),
    Escape: () => player.select(null),
    KeyS: () => player.select(player.run?.at(playback.step).current ?? player.run?.start ?? null),
    BracketLeft: () => moveSelection(player, [0, 0, -1]),
    BracketRight: () => moveSelection(player, [0, 0, 1]),
    KeyL: () => playback.advance(!shift, "level"),
    KeyC: () => playback.jumpTo("count", !shift),
    KeyB: () => playback.jumpTo("break", !shift),
    KeyG: () => playback.jumpTo("goal", !shift),
    KeyV: () => player.view?.hasLevels && player.showLevels(!player.levels),
    KeyF: () => player.toggleFollow(),
  };
}

/**
 * The control that was last clicked, and the elements around it. It has the focus only as a side
 * effect, so it does not keep the keys as a control that was reached with Tab does.
 * @type {WeakMap<Player, EventTarget[]>}
 */
const clicked = new WeakMap();

/** Whether a panel would scroll on a key. @param {Element} panel @param {string} key */
function scrolls(panel, key) {
  if (/^Arrow(Left|Right)$/.test(key)) return panel.scrollWidth > panel.clientWidth;
  return /^(Arrow(Up|Down)|Home|End)$/.test(key) && panel.scrollHeight > panel.clientHeight;
}

/** Whether the focused element has its own use for a key. @param {Player} player @param {Element} target @param {KeyboardEvent} event */
function keepsKey(player, target, { key, shiftKey }) {
  if (target.closest("dialog, .popover")) return true;
  if (clicked.get(player)?.includes(target)) return false;
  if (target.matches("textarea, select, input:not([type=range])")) return true;
  if (target.matches("button, summary")) return key === " ";
  return target.matches(".table, .prose") && !shiftKey && scrolls(target, key);
}

/** Acts on a key, unless the focused element has its own use for it. @param {Player} player @param {KeyboardEvent} event */
export function handleKey(player, event) {
  // Not `instanceof`, which fails for an element of another window.
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.nodeType !== Node.ELEMENT_NODE || keepsKey(player, target, event)) return;
  // Letters go by their place on the keyboard, so that they work while it types Hangul.
  const table = actions(player, event.shiftKey);
  const action = table[event.key] ?? table[event.code];
  if (!action) return;
  event.preventDefault();
  action();
}

/** Gives a player the keys that are pressed inside it. @param {Player} player */
export function watchKeys(player) {
  const { element } = player;
  /** What the pointer last went down on, and the elements around that. @type {EventTarget[]} */
  let pressed = [];
  element.addEventListener("keydown", (event) => handleKey(player, event));
  element.addEventListener("pointerdown", (event) => {
    pressed = event.composedPath();
    const target = /** @type {Element} */ (event.target);
    clicked.set(player, target.closest("button, summary") ? pressed : []);
  });
  // A menu needs its keys until something has been chosen from it.
  element.addEventListener("change", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.matches("select") && pressed.includes(target)) clicked.set(player, [target]);
  });
  // The key comes up on the element that it has led to, even from outside the player.
  element.addEventListener("keyup", ({ key }) => {
    if (key !== "Tab") return;
    pressed = [];
    clicked.delete(player);
  });
}

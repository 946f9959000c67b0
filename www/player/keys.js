import { showShortcuts } from "../panels/shortcuts.js";
import { moveSelection } from "./selection.js";

/** @param {import("./parts.js").Player} player @param {boolean} shift @returns {Record<string, () => unknown>} */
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
    KeyF: () => player.toggleFollow(),
  };
}

/** Acts on a key, unless the focused control has its own use for it. @param {import("./parts.js").Player} player @param {KeyboardEvent} event */
export function handleKey(player, event) {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || target.closest("dialog, .popover")) return;
  if (target.matches("textarea, select, input:not([type=range])")) return;
  if (event.key === " " && target.matches("button, summary")) return;
  const scrolls = target.matches(".table, .prose") && /Arrow|Home|End/.test(event.key);
  if (scrolls && !event.shiftKey) return;
  // Letters go by their place on the keyboard, so that they work while it types Hangul.
  const table = actions(player, event.shiftKey);
  const action = table[event.key] ?? table[event.code];
  if (!action) return;
  event.preventDefault();
  action();
}

/** @param {import("./parts.js").Player} player @returns {Record<string, () => unknown>} */
function actions(player) {
  const { playback } = player;
  return {
    " ": () => playback.toggle(),
    ArrowLeft: () => playback.advance(false),
    ArrowRight: () => playback.advance(true),
    ArrowUp: () => playback.advance(false, "visit"),
    ArrowDown: () => playback.advance(true, "visit"),
    Home: () => playback.jump(0),
    End: () => playback.jump(playback.to),
    "+": () => player.steer((camera) => camera.zoom(1.6)),
    "=": () => player.steer((camera) => camera.zoom(1.6)),
    "-": () => player.steer((camera) => camera.zoom(1 / 1.6)),
    0: () => player.steer((camera) => camera.fit()),
    KeyF: () => player.toggleFollow(),
  };
}

/** Acts on a key, unless the focused control has its own use for it. @param {import("./parts.js").Player} player @param {KeyboardEvent} event */
export function handleKey(player, event) {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || target.closest("dialog, [popover]")) return;
  if (target.matches("textarea, select, input:not([type=range])")) return;
  if (event.key === " " && target.matches("button, summary")) return;
  // Letters go by their place on the keyboard, so that they work while it types Hangul.
  const table = actions(player);
  const action = table[event.key] ?? table[event.code];
  if (!action) return;
  event.preventDefault();
  action();
}

// The keys that work anywhere on the page: undo, redo, and the player's own.

/** @import { PlayerHandle } from "../player/handle.js" */
/** @import { Workspace } from "./workspace.js" */

/** The menus above the player, which choose what it shows. */
const MENUS = "header > select, #message > select, #options select";
const SWITCHES = "#beside-depth, #open-options, #options [type=checkbox]";

/** The letter on the key, or its place on a US keyboard while the layout types Hangul or the like. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) =>
  (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();

/** Whether undo belongs to the focused field, and not to the input. @param {Element} target */
function hasOwnUndo(target) {
  if (target.matches("dialog *, .card *")) return true;
  if (!(target instanceof HTMLInputElement) || /range|checkbox/.test(target.type)) return false;
  // An option, or a number in the toolbar, is part of the input once it has been entered.
  return !target.matches(".stepper input, .option input") || target.value !== target.defaultValue;
}

/** @param {Workspace} workspace @param {PlayerHandle} player */
export function watchPageKeys(workspace, player) {
  /** The menu that the pointer last went down on, until a key is pressed. @type {EventTarget | null} */
  let pressed = null;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    pressed = null;
    const [target] = event.composedPath();
    if (!(target instanceof Element)) return;
    // Windows reports AltGr, which types a letter, as Ctrl and Alt.
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event);
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (letter === "z" || letter === "y") {
      if (hasOwnUndo(target) || workspace.activity.kind === "lesson") return;
      event.preventDefault();
      workspace.travel(event.shiftKey || letter === "y");
    } else if (isPlain && /^Arrow(Left|Right)$/.test(event.key) && target.matches(MENUS)) {
      // A menu still has the up and down arrows.
      event.preventDefault();
      player.advance(event.key === "ArrowRight");
    } else player.handleKey(event);
  }

  /** A menu that was used with the pointer gives all the keys back. @param {Event} event */
  function onChange({ target }) {
    if (target === pressed && target instanceof HTMLElement && target.matches(MENUS)) target.blur();
  }

  /** So does a switch that was clicked, or Space would flip it back. @param {MouseEvent} event */
  function onClick({ target, detail }) {
    if (detail && target instanceof Element)
      /** @type {HTMLElement | null} */ (target.closest(SWITCHES))?.blur();
  }

  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onClick);
  document.addEventListener("change", onChange, { capture: true });
  document.addEventListener("pointerdown", ({ target }) => {
    pressed = target instanceof Element ? target.closest("select") : null;
  });
}

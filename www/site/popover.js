// A panel that opens under its button. The `popover` attribute would do, but needs Safari 17.
import { clamp } from "../clamp.js";
import { assign, h } from "../dom.js";

const [GAP, MARGIN] = [6, 8];

/** Keeps the whole panel on the screen; it scrolls if it is taller. @param {HTMLElement} panel @param {HTMLElement} button */
function place(panel, button) {
  const { bottom, right } = button.getBoundingClientRect();
  panel.style.maxHeight = "";
  const top = clamp(bottom + GAP, MARGIN, innerHeight - panel.offsetHeight - MARGIN);
  const left = clamp(right - panel.offsetWidth, MARGIN, innerWidth - panel.offsetWidth - MARGIN);
  Object.assign(panel.style, {
    top: `${top}px`,
    left: `${left}px`,
    maxHeight: `${innerHeight - top - MARGIN}px`,
  });
}

/** A button and its panel, which Escape or a press elsewhere closes. @param {HTMLButtonElement} button @param {string} id @param {(HTMLElement | false)[]} content */
export function popover(button, id, ...content) {
  const panel = h("div", { id, class: "popover", hidden: true }, ...content);
  assign(button, { "aria-controls": id, "aria-expanded": "false" });
  let listening = new AbortController();

  function close() {
    listening.abort();
    // Leaving a field also commits what was typed in it.
    if (panel.contains(document.activeElement)) button.focus();
    panel.hidden = true;
    button.ariaExpanded = "false";
  }

  /** @param {Event} event */
  function closeIfOutside(event) {
    if (!event.composedPath().some((node) => node === panel || node === button)) close();
  }

  /** @param {KeyboardEvent} event */
  function closeOnEscape(event) {
    if (event.key !== "Escape") return;
    // The panel may have left the page while it was open, and then the key is not its own.
    if (panel.offsetHeight) event.stopPropagation();
    close();
  }

  function open() {
    panel.hidden = false;
    button.ariaExpanded = "true";
    place(panel, button);
    listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", closeIfOutside, options);
    // A button that is pressed from the keyboard gets only the click.
    addEventListener("click", closeIfOutside, options);
    addEventListener("keydown", closeOnEscape, options);
    addEventListener("resize", () => place(panel, button), options);
  }

  button.addEventListener("click", () => (panel.hidden ? open() : close()));
  return [button, panel];
}

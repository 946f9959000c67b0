// The arrow keys among buttons that wrap into rows.

/** The nearest button above or below. @param {HTMLElement[]} buttons @param {HTMLElement} from @param {number} down 1 or -1. */
function inNextRow(buttons, from, down) {
  const here = from.getBoundingClientRect();
  /** @param {HTMLElement} button */
  const distanceTo = (button) => {
    const { top, bottom, left } = button.getBoundingClientRect();
    const gap = down > 0 ? top - here.bottom : here.top - bottom;
    return gap < -1 ? Number.POSITIVE_INFINITY : gap + Math.abs(left - here.left);
  };
  const ahead = buttons.filter((button) => Number.isFinite(distanceTo(button)));
  return ahead.sort((a, b) => distanceTo(a) - distanceTo(b)).at(0);
}

/** Left and right go in reading order, and up and down by place. Typing returns to the field. @param {HTMLElement} parent @param {HTMLInputElement} field It lies above the buttons. */
export function moveFocusByArrows(parent, field) {
  parent.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, isComposing } = event;
    if (ctrlKey || metaKey || altKey || isComposing) return;
    const from = /** @type {HTMLElement} */ (event.target);
    if (/^(\S|Backspace|Process)$/.test(key)) return field.focus();
    if (!key.startsWith("Arrow") || (from === field && key !== "ArrowDown")) return;
    /** @type {HTMLElement[]} */
    const buttons = [...parent.querySelectorAll("button")].filter((each) => each.offsetParent);
    const to = {
      ArrowLeft: buttons[buttons.indexOf(from) - 1],
      ArrowRight: buttons[buttons.indexOf(from) + 1],
      ArrowUp: inNextRow(buttons, from, -1) ?? field,
      ArrowDown: inNextRow(buttons, from, 1),
    }[key];
    event.preventDefault();
    to?.focus();
  });
}

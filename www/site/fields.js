// Labelled form controls, and the popover that holds them.
import { clamp } from "../clamp.js";
import { h, options } from "../dom.js";

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** @param {string} id @param {[string | number, string][]} choices @param {string} value @param {(value: string) => unknown} choose */
export function choice(id, choices, value, choose) {
  const select = h("select", { id }, ...options(choices));
  select.value = value;
  select.onchange = () => choose(select.value);
  return select;
}

/** A button, and the panel that it opens beneath itself. @param {HTMLButtonElement} button @param {string} id @param {(HTMLElement | false)[]} content */
export function popover(button, id, ...content) {
  const panel = h("div", { id, popover: true }, ...content);
  button.setAttribute("popovertarget", id);
  panel.addEventListener("beforetoggle", () => {
    const { bottom, right } = button.getBoundingClientRect();
    panel.style.top = `${bottom + 6}px`;
    panel.style.right = `${clamp(innerWidth - right, 8, innerWidth - 328)}px`;
  });
  return [button, panel];
}

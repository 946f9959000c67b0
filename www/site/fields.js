// Labelled form controls.
import { h, options, svg } from "../dom.js";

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

/** A button of the header. On a phone only its icon shows. @param {string} id @param {string} shape @param {string} label @param {() => unknown} onclick */
export const labelled = (id, shape, label, onclick) =>
  h(
    "button",
    { id, class: "labelled", "aria-label": label, onclick },
    svg(shape),
    h("span", {}, label),
  );

// Labelled form controls.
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

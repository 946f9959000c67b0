// A route that is too long for a sentence, to read whole and to copy.
import { h } from "../dom.js";
import { copyButton } from "./copy.js";

/** @import { Player } from "../player/parts.js" */

/** A sentence names every state of a route up to this long. */
export const LONGEST_ROUTE_TOLD = 12;
/** The browser lays out only the paragraphs that are in sight. */
const STATES_A_PARAGRAPH = 1000;

/** @param {Player} player @param {Uint32Array} route From its end back to the start. */
export function showWholeRoute({ t, element, run }, route) {
  if (!run) return;
  const names = Array.from(route, (id) => run.nameOfId(id)).reverse();
  const paragraphs = [];
  for (let first = 0; first < names.length; first += STATES_A_PARAGRAPH) {
    const part = names.slice(first, first + STATES_A_PARAGRAPH).join(" → ");
    paragraphs.push(h("div", {}, first ? `→ ${part}` : part));
  }
  const title = t.routeOf(names.length - 1);
  const output = route === run.route && run.output;
  const close = h("button", { type: "button" }, t.close);
  const sheet = h(
    "dialog",
    { class: "whole-route", "aria-label": title, closedby: "any" },
    h("div", { class: "heading" }, h("b", {}, title), close),
    h("div", { class: "states", tabindex: 0, role: "group", "aria-label": title }, ...paragraphs),
    h(
      "div",
      { class: "copies" },
      copyButton(t.copyRoute, t, () => names.join(" → ")),
      output && copyButton(t.copyOutput, t, () => output),
    ),
  );
  close.onclick = () => sheet.close();
  sheet.onclose = () => sheet.remove();
  element.append(sheet);
  sheet.showModal();
}

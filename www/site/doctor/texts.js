// Inputs and outputs, as the dialog shows them.
import { h } from "../../dom.js";

const LONGEST_SHOWN = 600;

/** For a box that holds an input or an output. */
export const PLAIN = { spellcheck: "false", wrap: "off", autocapitalize: "off" };

/** An output on one line. @param {string} output */
export function brief(output) {
  const line = output.trim().slice(0, 81).replaceAll("\n", " / ");
  return line.length > 80 ? `${line.slice(0, 80)}…` : line;
}

/** A text as it is, which the keyboard can scroll. @param {string} text */
export const block = (text, longest = LONGEST_SHOWN) =>
  h("pre", { tabindex: 0 }, text.length > longest ? `${text.slice(0, longest)}…` : text.trimEnd());

/** @param {string} label @param {Node} content @param {string} [kind] */
export const captioned = (label, content, kind) =>
  h("figure", { class: kind }, h("figcaption", {}, label), content);

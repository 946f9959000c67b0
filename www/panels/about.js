import { h } from "../dom.js";

/** Keeps `K + 1` on one line. @param {string} text */
const unbroken = (text) => text.replace(/ ([+\u2212]) /g, "\u00a0$1\u00a0");

/** The problem's statement and its key idea. @param {import("../player/parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("../player/parts.js").Part} */
export function about({ t }, problem) {
  const { statement, idea } = t.problems[problem.id];
  const paragraphs = [
    h("p", {}, unbroken(statement)),
    h("p", {}, h("b", {}, `${t.keyIdea} `), unbroken(idea)),
  ];
  return { element: h("div", { class: "prose", tabindex: 0 }, ...paragraphs), render() {} };
}

import { h } from "../dom.js";

/** The problem's statement and its key idea. @param {import("../player/parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("../player/parts.js").Part} */
export function about({ t }, problem) {
  const { statement, idea } = t.problems[problem.id];
  const paragraphs = [h("p", {}, statement), h("p", {}, h("b", {}, `${t.keyIdea} `), idea)];
  return { element: h("div", { class: "prose", tabindex: 0 }, ...paragraphs), render() {} };
}

import { h, setText } from "../dom.js";
import { isDepthFirst } from "../variants.js";

/** Keeps `K + 1` on one line. @param {string} text */
const unbroken = (text) => text.replace(/ ([+\u2212]) /g, "\u00a0$1\u00a0");

/** The problem's statement and its key idea. @param {import("../player/parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("../player/parts.js").Part} */
export function about(player, problem) {
  const { t } = player;
  const { statement, idea } = t.problems[problem.id];
  const told = h("span", {}, unbroken(idea));
  const paragraphs = [h("p"), h("p", {}, h("b", {}, `${t.keyIdea} `), told)];
  return {
    element: h("div", { class: "prose", tabindex: 0 }, ...paragraphs),
    render({ run }) {
      const isUnknown = Boolean(run.recorded?.names);
      setText(paragraphs[0], isUnknown ? t.recorded.about : unbroken(statement));
      paragraphs[1].hidden = isUnknown;
      const isDeep = isDepthFirst(run.problem) && !player.comparison;
      setText(told, isDeep ? t.depthIdea : unbroken(idea));
    },
  };
}

import { wordsOf } from "../catalogue.js";
import { h } from "../dom.js";
import { canDraw, legendOf } from "../spaces/legend.js";

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("./parts.js").Part} */
export function legend({ t, look }, problem) {
  const marks = legendOf(problem, t);
  const items = marks.map(([mark, label]) => h("li", {}, h("i", { class: mark }), label));
  const { stateForm } = wordsOf(problem, t);
  if (stateForm) items.push(h("li", {}, stateForm));
  const element = h(
    "ul",
    { class: "legend", part: "legend", "aria-label": t.legend.title, hidden: look.bare },
    ...items,
  );
  return {
    element,
    render({ run, shows }) {
      element.toggleAttribute("hidden", !shows("legend", !look.bare));
      for (const [index, [mark]] of marks.entries())
        items[index].toggleAttribute("hidden", !canDraw(run, mark));
    },
  };
}

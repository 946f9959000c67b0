import { wordsOf } from "../catalogue.js";
import { h } from "../dom.js";
import { canDraw, legendOf } from "../spaces/legend.js";

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("./parts.js").Part} */
export function legend({ t, look, layers }, problem) {
  const marks = legendOf(problem, t);
  const items = marks.map(([mark, label]) => h("li", {}, h("i", { class: mark }), label));
  const { stateForm, treeKey } = wordsOf(problem, t);
  const note = stateForm || treeKey;
  if (note) items.push(h("li", {}, note));
  const element = h(
    "ul",
    { class: "legend", part: "legend", "aria-label": t.legend.title, hidden: look.bare },
    ...items,
  );
  return {
    element,
    render({ run, shows }) {
      element.toggleAttribute("hidden", !shows("legend", !look.bare));
      if (treeKey && !stateForm) items.at(-1)?.toggleAttribute("hidden", !layers.get("tree"));
      for (const [index, [mark]] of marks.entries())
        items[index].toggleAttribute("hidden", !canDraw(run, mark));
    },
  };
}

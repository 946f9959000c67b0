import { wordsOf } from "../catalogue.js";
import { h, present } from "./dom.js";

/** The marks that a problem's picture uses. @param {import("../catalogue.js").Problem} problem @param {import("../locales/index.js").Strings} t */
export function legendOf({ view, frontier }, { legend }) {
  const calls = frontier === "stack";
  return present([
    ["unseen", legend.unseen],
    ["waiting", calls ? legend.onStack : legend.waiting],
    ["current", legend.current],
    ["visited", calls ? legend.returned : legend.visited],
    ["route", legend.route],
    ["rejected", legend.rejected],
    view === "grid" && ["wall", legend.wall],
  ]);
}

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("./parts.js").Part} */
export function legend({ t }, problem) {
  const items = legendOf(problem, t).map(([mark, label]) =>
    h("li", {}, h("i", { class: mark }), label),
  );
  const { stateForm } = wordsOf(problem, t);
  if (stateForm) items.push(h("li", {}, stateForm));
  return {
    element: h("ul", { class: "legend", "aria-label": t.legend.title }, ...items),
    render() {},
  };
}

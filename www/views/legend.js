import { present } from "../dom.js";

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

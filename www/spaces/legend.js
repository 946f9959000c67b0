import { present } from "../dom.js";
import { spaceOf } from "./index.js";

/** The marks that a problem's picture uses. @param {import("../catalogue.js").Problem} problem @param {import("../locales/index.js").Strings} t */
export function legendOf(problem, { legend }) {
  const calls = problem.frontier === "stack";
  return present([
    ["unseen", legend.unseen],
    ["waiting", calls ? legend.onStack : legend.waiting],
    ["current", legend.current],
    ["visited", calls ? legend.returned : legend.visited],
    ["route", legend.route],
    ["rejected", legend.rejected],
    spaceOf(problem).hasWalls && ["wall", legend.wall],
  ]);
}

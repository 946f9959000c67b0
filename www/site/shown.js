// Which search is on screen, and the link that leads to it. Nothing else decides either.
import { changeDetector } from "../changes.js";
import { placeOf } from "./lesson/progress.js";
import { inputParameter } from "./stored/link.js";

/** @import { Activity } from "./activity.js" */
/** @import { Search } from "./stored/lesson-file.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Activity} activity @param {Search} own The search of the user's own input. @returns {Search} */
export function shownSearch(activity, own) {
  if (activity.kind === "lesson" && activity.lesson)
    return placeOf(activity.lesson, activity).search;
  // A quiz asks about one search.
  return activity.kind === "predict" ? { ...own, compare: "" } : own;
}

/** Packing a large maze is slow, so the last one is kept. */
const inputChanged = changeDetector();
/** @type {Record<string, string> | null} */
let packed = null;

/** What is on screen, as link parameters. `unlinked` stands for an input that is too large. @param {Workspace} workspace @returns {Record<string, string | number>} */
export function linkParameters({ activity, shown, problem, drafts }) {
  if (activity.kind === "lesson")
    return { lesson: activity.source, stop: activity.stop ? activity.stop + 1 : "" };
  const { input, problem: _, ...options } = shown;
  if (inputChanged(input)) packed = inputParameter(problem, input, drafts.present.recipe);
  return { problem: problem.number, ...(packed ?? { unlinked: "1" }), ...options };
}

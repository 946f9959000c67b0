// Which search is on screen. Nothing else decides that.
import { placeOf } from "./lesson/progress.js";

/** @import { Activity } from "./activity.js" */
/** @import { Search } from "./stored/lesson-file.js" */

/** @param {Activity} activity @param {Search} own The search of the user's own input. @returns {Search} */
export function shownSearch(activity, own) {
  if (activity.kind === "lesson" && activity.lesson)
    return placeOf(activity.lesson, activity).search;
  // A quiz asks about one search.
  return activity.kind === "predict" ? { ...own, compare: "" } : own;
}

// Which search is on screen. Nothing else decides that.
import { isLog } from "../engine/recorded-data.js";
import { placeOf } from "./lesson/progress.js";

/** @import { Activity } from "./activity.js" */
/** @import { Search } from "./stored/lesson-file.js" */

/** @param {Activity} activity @param {Search} own The search of the user's last good input. @param {string} recorded The run that is asked for now. @returns {Search} */
export function shownSearch(activity, own, recorded) {
  if (activity.kind === "lesson" && activity.lesson)
    return placeOf(activity.lesson, activity).search;
  // A quiz asks about one search.
  if (activity.kind === "predict") return { ...own, compare: "", recorded: "" };
  const playsRun = activity.kind === "explore" && own.recorded === recorded && !isLog(recorded);
  return playsRun ? own : { ...own, recorded: "" };
}

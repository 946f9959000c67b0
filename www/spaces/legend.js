// What the marks of a picture are called, in its legend and in the panels beside it.
import { UNSEEN } from "../engine/run.js";
import { PALETTES } from "../views/palette.js";
import { spaceOf } from "./index.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Facts, Run } from "../engine/run.js" */
/** @import { Strings } from "../locales/index.js" */
/** @import { Marks } from "./types.js" */

const STATUSES = ["unseen", "waiting", "current", "visited"];

/** @param {Problem} problem @param {Strings} t @returns {Marks} */
function marksOf(problem, t) {
  const { legend } = t;
  const { hasWalls, marks } = spaceOf(problem);
  const calls = problem.frontier === "calls";
  const stacks = calls || problem.frontier === "stack";
  return {
    unseen: [["unseen", legend.unseen]],
    waiting: [["waiting", stacks ? legend.onStack : legend.waiting]],
    current: [["current", legend.current]],
    visited: [[problem.sweeps ? "waves" : "visited", calls ? legend.returned : legend.visited]],
    route: problem.sweeps ? [] : [["route", legend.route]],
    rejected: [["rejected", legend.rejected]],
    wall: hasWalls ? [["wall", legend.wall]] : [],
    ...marks?.(problem, t),
  };
}

/** The marks that a problem's picture uses, each with its name. @param {Problem} problem @param {Strings} t */
export const legendOf = (problem, t) => Object.values(marksOf(problem, t)).flat();

/** Whether a run can come to draw one of those marks. @param {Run} run @param {string} mark */
export const canDraw = (run, mark) => mark !== "route" || run.seeksGoal;

/** Gives a state's mark and its name. @param {Run} run @param {Strings} t */
export function markerOf(run, t) {
  const marks = marksOf(run.problem, t);
  return (/** @type {Facts} */ { id, status, onRoute, wave }) => {
    const isWall = status === UNSEEN && run.isWall(id);
    const choices = marks[isWall ? "wall" : onRoute ? "route" : STATUSES[status]];
    const [mark, name] = choices[wave] ?? choices[0];
    return [mark === "waves" ? `wave${wave % PALETTES.light.waves.length}` : mark, name];
  };
}

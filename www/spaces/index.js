import { repertoire } from "../repertoire.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Run } from "../engine/run.js" */

/** @param {Problem} problem */
export const spaceOf = (problem) => repertoire.spaces[problem.space];

/** @param {Run} run */
export const viewFor = (run) => new (spaceOf(run.problem).View)();

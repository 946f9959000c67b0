import { graph } from "./graph/index.js";
import { grid } from "./grid/index.js";
import { line } from "./line/index.js";
import { stones } from "./stones/index.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Run } from "../engine/run.js" */

const SPACES = { line, stones, grid, graph };

/** @param {Problem} problem */
export const spaceOf = (problem) => SPACES[problem.space];

/** @param {Run} run */
export const viewFor = (run) => new (spaceOf(run.problem).View)();

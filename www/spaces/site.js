import { present } from "../dom.js";
import { grid } from "./grid/site.js";
import { line } from "./line/site.js";
import { stones } from "./stones/site.js";

/** @import { Problem } from "../catalogue.js" */

const SPACES = { line, stones, grid, graph: line };

/** @param {Problem} problem */
export const siteSpaceOf = (problem) => SPACES[problem.space];

export const LINK_FORMS = present(Object.values(SPACES).map(({ linkForm }) => linkForm));

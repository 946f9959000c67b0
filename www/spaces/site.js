import { present } from "../dom.js";
import { graph } from "./graph/site.js";
import { grid } from "./grid/site.js";
import { line } from "./line/site.js";
import { stones } from "./stones/site.js";

/** @import { Problem } from "../catalogue.js" */

/** A recipe comes back only to the space that made it. @type {Record<Problem["space"], import("./site-types.js").SiteSpace<any>>} */
const SPACES = { line, stones, grid, graph };

/** @param {Problem} problem */
export const siteSpaceOf = (problem) => SPACES[problem.space];

export const LINK_FORMS = present(Object.values(SPACES).map(({ linkForm }) => linkForm));

// Depth-first search beside the breadth-first one, as its equal.
import { headingOf } from "../catalogue.js";
import { h, linkButton } from "../dom.js";
import { findsLongerRoutes, isDepthFirst, UNCHANGED, variantsOf } from "../variants.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Request } from "../engine/options.js" */
/** @import { Words } from "../locales/site.js" */
/** @import { Workspace } from "./workspace.js" */

/** The problem as its depth-first variant runs it, if it has one. @param {Problem} problem */
export const depthFirstOf = (problem) => variantsOf(problem).find(isDepthFirst);

/** Whether a search shows depth first alone, or beside the problem's own search. @param {Problem} problem @param {Request} search */
function depthIn(problem, { variant, compare }) {
  const id = depthFirstOf(problem)?.variant;
  if (!id) return null;
  if (variant === id && !compare) return "alone";
  return (compare === id && !variant) || (variant === id && compare === UNCHANGED) ? "both" : null;
}

/** @param {Workspace} workspace */
export const isBesideDepth = ({ problem, settings }) => depthIn(problem, settings) === "both";

/** @param {Workspace} workspace */
export function toggleDepth(workspace) {
  if (isBesideDepth(workspace)) workspace.stopComparing();
  else workspace.compare(depthFirstOf(workspace.problem)?.variant ?? "", null);
}

/** A problem's title may promise the shortest route, so a depth-first search has its own. @param {Problem} problem @param {Request} search @param {Words} t */
export function searchTitle(problem, search, t) {
  const depth = depthFirstOf(problem);
  const isShown = depth && [search.variant, search.compare].includes(depth.variant);
  if (!isShown || !findsLongerRoutes(depth)) return t.problems[problem.id].title;
  const isBoth = depthIn(problem, search) === "both";
  return t.depth[isBoth ? "both" : "alone"](t.depth.places[problem.space]);
}

/** That title, after the problem's number if it has one. @param {Problem} problem @param {Request} search @param {Words} t */
export const searchHeading = (problem, search, t) =>
  headingOf(problem, t, searchTitle(problem, search, t));

/** What the page says while depth first shows, or null if it does not. @param {Workspace} workspace */
export function aboutDepth(workspace) {
  const { t, problem, settings } = workspace;
  const shown = depthIn(problem, settings);
  if (!shown) return null;
  const { variant = "" } = depthFirstOf(problem) ?? {};
  const words =
    shown === "both" ? t.depth.comparing : t.running(t.problems[problem.id].variants[variant].name);
  return [
    h("span", { class: shown === "both" && "aside" }, words),
    shown === "both" && linkButton(t.depth.onlyDepth, () => workspace.runAlone(variant)),
    linkButton(t.depth.onlyBreadth, () => workspace.stopComparing()),
  ];
}

// What the page needs to know of the variants. Their words are in the problems' folders.
import { findProblem, VARIANTS } from "./catalogue.js";

/** @import { Problem } from "./catalogue.js" */

/** As a `compare` value: the search with no change. */
export const UNCHANGED = "default";

/** The problem as a variant runs it: always the same object, so that it can be compared. @param {Problem} problem @param {string} [variant] */
export const asRunBy = (problem, variant) =>
  VARIANTS.find((each) => each.variant === variant && each.id === problem.id) ?? problem;

/** The problem as each of its variants runs it. @param {Problem} problem */
export const variantsOf = (problem) => VARIANTS.filter(({ id }) => id === problem.id);

/** The right search that a recorded program is compared with, which keeps a queue as the program does. @param {Problem} problem */
export const rightVariantOf = (problem) =>
  (findProblem(problem.id)?.frontier === "calls" &&
    variantsOf(problem).find(({ frontier }) => frontier === "queue")?.variant) ||
  UNCHANGED;

/** @param {Problem} problem As a variant runs it. */
export const answersWrongly = ({ harm }) => harm === "wrong-answer";

/** Whether it reaches the same states, by routes that need not be the shortest. @param {Problem} problem */
export const findsLongerRoutes = ({ harm }) => harm === "longer-routes";

/** Whether it answers wrongly, or else rightly at a ruinous cost. @param {Problem} problem */
export const isMistake = (problem) => answersWrongly(problem) || problem.harm === "blow-up";

/** Whether a variant runs it depth first, as a fair alternative. @param {Problem} problem */
export const isDepthFirst = (problem) =>
  problem.variant !== "" && problem.frontier === "calls" && !isMistake(problem);

/**
 * The words of the variant that runs a problem.
 * @template {object} T
 * @param {Problem} problem @param {{ problems: Record<string, { variants: Record<string, T> }> }} t
 */
export const variantWordsOf = ({ id, variant }, t) => t.problems[id].variants[variant];

/** @param {import("./engine/run.js").Run} run @param {import("./locales/index.js").Strings} t */
export const nameOf = ({ problem }, t) =>
  problem.variant ? variantWordsOf(problem, t).name : t.rightSearch;

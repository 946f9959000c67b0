// What the page needs to know of the variants. Their words are in the problems' folders.
import { VARIANTS } from "./catalogue.js";

/** @import { Problem } from "./catalogue.js" */

/** As a `compare` value: the search with no change. */
export const UNCHANGED = "default";

/** @param {string | undefined} variant */
export const harmOf = (variant) => VARIANTS.find(({ id }) => id === variant)?.harm ?? "none";

/** @param {string | undefined} variant */
export const answersWrongly = (variant) => harmOf(variant) === "wrong-answer";

/** Whether it answers wrongly, or else rightly at a ruinous cost. @param {string | undefined} variant */
export const isMistake = (variant) => answersWrongly(variant) || harmOf(variant) === "blow-up";

/** The problem as a variant runs it: always the same object, so that it can be compared. @param {Problem} problem @param {string} [variant] */
export const asRunBy = (problem, variant) =>
  VARIANTS.find((each) => each.id === variant && each.problem.id === problem.id)?.problem ??
  problem;

/** @param {import("./engine/run.js").Run} run @param {import("./locales/index.js").Strings} t */
export const nameOf = ({ options: { variant } }, t) =>
  variant ? t.variants[variant].name : t.rightSearch;

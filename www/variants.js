// What the page needs to know of the variants. Their words are in the problems' folders.
import catalogue from "../build/catalogue.js";

/** As a `compare` value: the search with no change. */
export const UNCHANGED = "default";

/** Whether it answers wrongly, or else rightly at a ruinous cost. @param {string | undefined} variant */
export const isMistake = (variant) => catalogue.mistakes.includes(variant ?? "");

/** @param {string | undefined} variant */
export const answersWrongly = (variant) => catalogue.wrong.includes(variant ?? "");

/** @type {Record<string, import("./catalogue.js").Problem["frontier"]>} */
const FRONTIERS = {
  "stack-for-queue": "lifo",
  "queue-for-deque": "queue",
  "breadth-first": "queue",
};
/** @type {Map<string, import("./catalogue.js").Problem>} */
const changed = new Map();

/** The problem as a variant runs it: always the same object, so that it can be compared. @param {import("./catalogue.js").Problem} problem @param {string} [variant] */
export function asRunBy(problem, variant = "") {
  if (!Object.hasOwn(FRONTIERS, variant)) return problem;
  const found = changed.get(problem.id + variant) ?? { ...problem, frontier: FRONTIERS[variant] };
  changed.set(problem.id + variant, found);
  return found;
}

/** @param {import("./engine/run.js").Run} run @param {import("./locales/index.js").Strings} t */
export const nameOf = ({ options: { variant } }, t) =>
  variant ? t.variants[variant].name : t.rightSearch;

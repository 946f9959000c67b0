// The problems, as the build reads them from src/catalogue.rs.
import catalogue from "../build/catalogue.js";

/**
 * @typedef {object} Problem
 * @property {string} id
 * @property {string} number
 * @property {"line" | "stones" | "grid"} view
 * @property {"queue" | "deque" | "stack" | "lifo"} frontier `stack` is that of depth-first calls;
 *   `lifo` is a queue taken from the wrong end.
 * @property {boolean} zeroOne Whether some moves are free, whatever a variant keeps its states in.
 * @property {"count" | "prev"} [secondArray] What the line shows under `time`.
 * @property {boolean} [takesK] Whether a maze's header has a third number.
 * @property {boolean} [layered] Whether a maze's state counts the walls broken.
 * @property {boolean} [columnsFirst] Whether a maze's header begins with its columns.
 * @property {string[]} variants
 * @property {string} sample
 */

export const PROBLEMS = /** @type {Problem[]} */ (
  catalogue.problems.map((problem) => ({ ...problem, zeroOne: problem.frontier === "deque" }))
);

/** @param {string | null} name An id or a number. */
export function findProblem(name) {
  return PROBLEMS.find(({ id, number }) => name === id || name === number);
}

/** A problem's words, over those of its view. @param {Problem} problem @param {import("./locales/index.js").Strings} t */
export const wordsOf = ({ id, view }, t) => ({ ...t.views[view], ...t.problems[id] });

// The problems, as the engine describes them in src/wasm/catalogue.rs.
import catalogue from "../build/catalogue.js";

/**
 * A move, by the numbers that describe it in its space: `times`, `plus` and `cost` on the line,
 * `taker` and `giver` among the piles, and `down` and `right` on a grid.
 * @typedef {Record<string, number>} Move
 */

/**
 * What a variant may change.
 * @typedef {object} Search
 * @property {"queue" | "deque" | "stack" | "lifo"} frontier `stack` is that of depth-first calls;
 *   `lifo` is a queue taken from the wrong end.
 * @property {Move[]} moves In the order tried.
 */

/** @typedef {{ id: string, harm: "wrong-answer" | "blow-up" | "broken-order" | "none", search: Search }} Variant */

/**
 * @typedef {object} Description
 * @property {string} id
 * @property {string} number
 * @property {"line" | "stones" | "grid"} space
 * @property {boolean} zeroOne Whether some moves are free, whatever a variant keeps its states in.
 * @property {"count" | "prev" | null} secondArray What the program keeps besides a state's value.
 * @property {boolean} takesK Whether a maze's header has a third number.
 * @property {boolean} layered Whether a maze's state counts the walls broken.
 * @property {boolean} columnsFirst Whether a maze's header begins with its columns.
 * @property {string[]} options The options that only some problems have, such as `max`.
 * @property {string} sample
 */

/** @typedef {Description & Search & { variants: string[] }} Problem */

const described = /** @type {(Description & { search: Search, variants: Variant[] })[]} */ (
  /** @type {unknown} */ (catalogue)
);

/** @type {Problem[]} */
export const PROBLEMS = described.map(({ search, variants, ...problem }) => ({
  ...problem,
  ...search,
  variants: variants.map(({ id }) => id),
}));

/** Every variant, with the problem as it runs it. One that several problems share is here for each. */
export const VARIANTS = described.flatMap(({ variants }, index) =>
  variants.map(({ search, ...variant }) => ({
    ...variant,
    problem: { ...PROBLEMS[index], ...search },
  })),
);

/** @param {string | null} name An id or a number. */
export function findProblem(name) {
  return PROBLEMS.find(({ id, number }) => name === id || name === number);
}

/** A problem's words, over those of its space. @param {Problem} problem @param {import("./locales/index.js").Strings} t */
export const wordsOf = ({ id, space }, t) => ({ ...t.spaces[space], ...t.problems[id] });

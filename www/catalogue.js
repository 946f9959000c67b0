// The problems, as the engine describes them in src/wasm/catalogue.rs.
import catalogue from "../build/catalogue.js";

/**
 * A move, by the numbers that describe it in its space: `times`, `over`, `plus` and `cost` on the
 * line, `taker` and `giver` among the piles, and `down` and `right` on a grid.
 * @typedef {Record<string, number>} Move
 */

/**
 * `stack` is a queue taken from the wrong end, and `calls` are those of a depth-first search.
 * @typedef {"queue" | "deque" | "stack" | "calls"} Frontier
 */

/** @typedef {"wrong-answer" | "blow-up" | "broken-order" | "longer-routes" | "none"} Harm */

/**
 * @typedef {object} Description
 * @property {string} id
 * @property {string} number How a judge names it. A general problem has no such name.
 * @property {string} base The problem that a preset is a form of, or else its own id.
 * @property {boolean} hasProgram Whether the listings of its base read its input and print its output.
 * @property {"line" | "stones" | "grid" | "graph"} space
 * @property {Frontier} frontier
 * @property {boolean} zeroOne Whether some moves are free, whatever a variant keeps its states in.
 * @property {boolean} sweeps Whether it begins afresh at each state that is still unseen.
 * @property {"count" | "prev" | null} secondArray What the program keeps besides a state's value.
 * @property {string} prints The shape of its output, from `src/problems/answer.rs`.
 * @property {number} plus What its output adds to the goal's distance.
 * @property {string} moves The default of the `moves` option, or a preset's own moves.
 * @property {"ends" | "ends-or-walls" | "sources" | "land" | "runner-and-fires" | null} content
 *   What a grid has besides open cells and walls.
 * @property {boolean} takesK Whether a maze's header has a third number.
 * @property {boolean} layered Whether a maze's state counts the walls broken.
 * @property {boolean} breaksWalls
 * @property {boolean} columnsFirst Whether a maze's header begins with its columns.
 * @property {boolean} isSquare Whether a grid's text gives one side for both.
 * @property {["any" | "joined" | "spaced" | "array" | "array-of-strings", string] | null} written
 *   How a grid's rows are written, and its own legend. An open board has no rows to write.
 * @property {string[]} options The options that only some problems have, such as `max`.
 * @property {string} sample
 */

/**
 * `name` is what links and files call it. `variant` and `harm` are those of the variant that runs it.
 * `isRecorded` is set where a recorded program does.
 * @typedef {Description & { name: string, variants: string[], variant: string, harm: Harm, isRecorded?: boolean }} Problem
 */

const described =
  /** @type {(Description & { variants: { id: string, harm: Harm, frontier: Frontier }[] })[]} */ (
    /** @type {unknown} */ (catalogue)
  );

/** Every problem, and then every preset. The first is the default. @type {Problem[]} */
export const PROBLEMS = described.map((problem) => ({
  ...problem,
  name: problem.number || problem.id,
  variants: problem.variants.map(({ id }) => id),
  variant: "",
  harm: "none",
}));

/** Every problem, as each of its variants runs it. @type {Problem[]} */
export const VARIANTS = described.flatMap(({ variants }, index) =>
  variants.map(({ id, ...changes }) => ({ ...PROBLEMS[index], ...changes, variant: id })),
);

/** @param {Problem} problem */
export const isPreset = ({ id, base }) => id !== base;

/** @param {string | null} name An id or a number. */
export const findProblem = (name) =>
  PROBLEMS.find((each) => name === each.id || name === each.name);

/** A problem's words, over those of its space. @param {Problem} problem @param {import("./locales/index.js").Strings} t */
export const wordsOf = ({ id, space }, t) => ({ ...t.spaces[space], ...t.problems[id] });

/** A title, after the problem's number if it has one. @param {Problem} problem @param {import("./locales/index.js").Strings} t */
export const headingOf = ({ id, number }, t, title = t.problems[id].title) =>
  (number ? `${number} · ` : "") + title;

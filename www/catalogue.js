/**
 * What the page needs to know of a problem. Its words are in the locale tables, under its id.
 * @typedef {object} Problem
 * @property {keyof import("./locales/index.js").Strings["problems"]} id
 * @property {string} number
 * @property {"line" | "stones" | "grid"} view
 * @property {"queue" | "deque" | "stack" | "lifo"} frontier `stack` is that of depth-first calls;
 *   `lifo` is a queue taken from the wrong end.
 * @property {string[]} variants
 * @property {boolean} [freeDoubling]
 * @property {"count" | "prev"} [secondArray] What the line shows under `time`.
 * @property {boolean} [takesK] Whether a maze's header has a third number.
 * @property {string} sample
 */

const MAZE_VARIANTS = [
  "visited-2d",
  "stack-for-queue",
  "goal-after-move",
  "mark-on-dequeue",
  "fewest-breaks",
];
const MAZE = "0100\n1110\n1000\n0000\n0111\n0000\n";

/** @type {Problem[]} */
export const PROBLEMS = [
  {
    id: "line-count",
    number: "12851",
    variants: ["no-recount", "count-plus-one", "never-past-target"],
    view: "line",
    frontier: "queue",
    secondArray: "count",
    sample: "5 17",
  },
  {
    id: "line-zero-one",
    number: "13549",
    variants: ["first-visit-final", "never-past-target", "walk-first", "queue-for-deque"],
    freeDoubling: true,
    view: "line",
    frontier: "deque",
    sample: "5 17",
  },
  {
    id: "line-path",
    number: "13913",
    variants: ["never-past-target"],
    view: "line",
    frontier: "queue",
    secondArray: "prev",
    sample: "5 17",
  },
  {
    id: "stones",
    number: "12886",
    variants: ["seen-per-pile", "breadth-first"],
    view: "stones",
    frontier: "stack",
    sample: "10 15 35",
  },
  {
    id: "wall-break",
    number: "2206",
    variants: MAZE_VARIANTS,
    view: "grid",
    frontier: "queue",
    sample: `6 4\n${MAZE}`,
  },
  {
    id: "wall-break-k",
    number: "14442",
    variants: MAZE_VARIANTS,
    view: "grid",
    frontier: "queue",
    takesK: true,
    sample: `6 4 2\n${MAZE}`,
  },
];

/** @param {string | null} name An id or a number. */
export function findProblem(name) {
  return PROBLEMS.find(({ id, number }) => name === id || name === number);
}

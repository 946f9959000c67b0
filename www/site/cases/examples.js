import { generateMaze } from "./generators.js";
import { textOf } from "./maze.js";

/** @typedef {import("../stored/drafts.js").Draft} Draft */
/** @typedef {import("./generators.js").Recipe} Recipe */
/** @typedef {keyof import("../../locales/site.js").SiteStrings["exampleNames"]} Name */

/** Rows are parted by slashes here. @type {Record<string, Partial<Record<Name, string | Recipe>>>} */
const EXAMPLES = {
  "line-count": {
    twoWaysToTwo: "1 7",
    overshoot: "3 11",
    manyRoutes: "0 27853",
    largest: "100000 0",
  },
  "line-zero-one": {
    stepBackFirst: "4 6",
    allFree: "2 1024",
    farthest: "0 100000",
    largest: "100000 0",
  },
  "line-path": { overshoot: "4 15", farthest: "0 100000", largest: "100000 0" },
  stones: { deadEnd: "1 1 7", uneven: "1 1 2", longSolution: "11 28 57", largest: "498 499 500" },
  "wall-break": {
    saveTheBreak: "2 5/00110/10010/",
    sealed: "4 4/0111/1111/1111/1110/",
    corridors: { kind: "corridors", rows: 11, columns: 11, density: 0, breaks: 1, seed: 4 },
    largest: { kind: "walls", rows: 1000, columns: 1000, density: 30, breaks: 1, seed: 1 },
  },
  "wall-break-k": {
    threeWalls: "4 7 3/0101010/0101010/0101010/0101010/",
    scattered: { kind: "walls", rows: 14, columns: 20, density: 40, breaks: 6, seed: 3 },
    largest: { kind: "walls", rows: 1000, columns: 1000, density: 10, breaks: 10, seed: 1 },
  },
};

/** For a problem with none of its own. @type {Record<string, (typeof EXAMPLES)[string]>} */
const BY_VIEW = {
  line: { farthest: "0 100000", largest: "100000 0" },
  stones: { largest: "498 499 500" },
  grid: {
    scattered: { kind: "walls", rows: 7, columns: 10, density: 55, breaks: 1, seed: 3 },
    largest: { kind: "walls", rows: 1000, columns: 1000, density: 50, breaks: 1, seed: 1 },
  },
};

/** @param {import("../../catalogue.js").Problem} problem */
const examplesOf = ({ id, view }) => EXAMPLES[id] ?? BY_VIEW[view];

/** @param {import("../../catalogue.js").Problem} problem */
export const exampleNames = (problem) => ["sample", ...Object.keys(examplesOf(problem))];

/** @param {import("../../catalogue.js").Problem} problem @param {Recipe} recipe @returns {Draft} */
export const draftOf = (problem, recipe) => ({
  text: textOf(generateMaze(recipe, problem.takesK === true), problem),
  recipe,
});

/** @param {import("../../catalogue.js").Problem} problem @param {string} name @returns {Draft} */
export function example(problem, name) {
  const source = examplesOf(problem)[/** @type {Name} */ (name)] ?? problem.sample;
  return typeof source === "string"
    ? { text: source.replaceAll("/", "\n") }
    : draftOf(problem, source);
}

import { randomWalls } from "./random.js";

/** @typedef {keyof import("../locales/site.js").SiteStrings["exampleNames"]} Name */

/** @param {string} header @param {string} rows */
const maze = (header, rows) => () => `${header}\n${rows.replaceAll(" ", "\n")}\n`;

/** Inputs worth watching, besides each problem's sample. @type {Record<string, Partial<Record<Name, () => string>>>} */
const EXAMPLES = {
  "line-count": {
    twoWaysToTwo: () => "1 7",
    overshoot: () => "3 11",
    manyRoutes: () => "0 27853",
    longWalk: () => "100000 0",
  },
  "line-zero-one": {
    stepBackFirst: () => "4 6",
    allFree: () => "2 1024",
    farthest: () => "0 100000",
  },
  "line-path": { overshoot: () => "4 15", farthest: () => "0 100000", longWalk: () => "100000 0" },
  stones: {
    deadEnd: () => "1 1 7",
    uneven: () => "1 1 2",
    longSolution: () => "11 28 57",
    deepest: () => "498 499 500",
  },
  "wall-break": {
    saveTheBreak: maze("2 5", "00110 10010"),
    sealed: maze("4 4", "0111 1111 1111 1110"),
    corridors: maze("7 9", "010001000 010101010 010101010 010101010 010101010 010101011 000100010"),
    largest: () => `1000 1000\n${randomWalls(1000, 1000, 0.3, 1)}`,
  },
  "wall-break-k": {
    threeWalls: maze("4 7 3", "0101010 0101010 0101010 0101010"),
    scattered: () => `14 20 6\n${randomWalls(14, 20, 0.4, 3)}`,
    largest: () => `1000 1000 10\n${randomWalls(1000, 1000, 0.1, 1)}`,
  },
};

/** @param {import("../catalogue.js").Problem} problem @returns {Record<string, () => string>} */
export function examplesOf({ id, sample }) {
  return { sample: () => sample, ...EXAMPLES[id] };
}

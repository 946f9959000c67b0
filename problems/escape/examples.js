/** @import { Example, Examples } from "../types.js" */

const GRID = /** @type {const} */ ({ kind: "obstacles", density: 25, breaks: 0 });
const LARGEST = { ...GRID, rows: 1000, columns: 1000, marks: 4, seed: 1 };

/** @type {Example} */
const forest = {
  name: { en: "Fires in a forest", ko: "숲에 난 불" },
  input: { ...GRID, rows: 17, columns: 23, marks: 5, seed: 1 },
};

/** @type {Examples} */
export const examples = {
  named: {
    longWay: {
      name: { en: "The near way out burns", ko: "가까운 출구는 불바다" },
      input: "##########\n#.......##\n#.##.S#...\n#.#.....##\n#.#.###F##\n#.########\n",
    },
    tie: {
      name: { en: "A tie goes to the fire", ko: "동시에 닿으면 불이 이김" },
      input: "#######\n#S...F#\n###.###\n###.###\n",
    },
    chase: {
      name: { en: "One step ahead", ko: "한 발 앞서 달아나기" },
      input: "#########\n#FS.....#\n#######.#\n#.......#\n#.#######\n",
    },
    forest,
  },
  largest: LARGEST,
  presets: { 4179: { named: { forest }, largest: LARGEST } },
};

/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    threeWalls: {
      name: { en: "Exactly three walls", ko: "벽 세 개를 꼭 부수기" },
      input: "4 7 3\n0101010\n0101010\n0101010\n0101010\n",
    },
    scattered: {
      name: { en: "Scattered walls", ko: "흩어진 벽" },
      input: { kind: "walls", rows: 14, columns: 20, density: 40, breaks: 6, seed: 3 },
    },
  },
  largest: { kind: "walls", rows: 1000, columns: 1000, density: 10, breaks: 10, seed: 1 },
  presets: {
    "leetcode-1293": {
      largest: { kind: "walls", rows: 40, columns: 40, density: 50, breaks: 8, seed: 1 },
    },
  },
};

/** @import { Example, Examples } from "../types.js" */

const GRID = /** @type {const} */ ({ kind: "obstacles", breaks: 0, seed: 1 });
const LARGEST = { ...GRID, rows: 1000, columns: 1000, density: 15, marks: 24 };

/** @type {Example} */
const scattered = {
  name: { en: "Six sources among walls", ko: "벽 사이의 시작점 여섯 개" },
  input: { ...GRID, rows: 14, columns: 22, density: 22, marks: 6 },
};

/** @type {Examples} */
export const examples = {
  named: {
    twoEnds: {
      name: { en: "Two waves meet halfway", ko: "가운데서 만나는 두 물결" },
      input: ".........\n.........\nS.......S\n.........\n.........\n",
    },
    scattered,
    sealed: {
      name: { en: "A room that nothing reaches", ko: "아무것도 닿지 못하는 방" },
      input: "S.......\n..####..\n..#..#..\n..####..\n.......S\n",
    },
    eightWays: {
      name: { en: "Eight ways: the waves are squares", ko: "여덟 방향이면 정사각형 물결" },
      input: { ...GRID, rows: 13, columns: 20, density: 0, marks: 3, seed: 5 },
      options: { moves: "8" },
    },
    territories: {
      name: { en: "Each cell’s nearest source", ko: "칸마다 가장 가까운 시작점" },
      input: { ...GRID, rows: 120, columns: 190, density: 0, marks: 12 },
    },
    rain: {
      name: { en: "100,000 sources", ko: "시작점 10만 개" },
      input: { ...LARGEST, density: 0, marks: 100_000 },
    },
  },
  largest: LARGEST,
  presets: {
    7576: { named: { scattered }, largest: LARGEST },
    "leetcode-994": { named: { scattered } },
  },
};

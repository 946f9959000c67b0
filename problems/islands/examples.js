/** @import { Example, Examples } from "../types.js" */

const SEA = /** @type {const} */ ({ kind: "coasts", density: 40, breaks: 0, seed: 1 });
const CORNERS = "##..#...\n##.#.#..\n..#...#.\n.#.##..#\n#..##.#.\n";

/** @type {Example} */
const archipelago = {
  name: { en: "An archipelago", ko: "다도해" },
  input: { ...SEA, rows: 16, columns: 16 },
};

/** @type {Examples} */
export const examples = {
  named: {
    horseshoe: {
      name: { en: "Two arms, one island", ko: "두 갈래지만 섬은 하나" },
      input: "#..#..#.#\n#..#..#..\n#.....#.#\n#######.#\n",
    },
    lake: {
      name: { en: "An island in a lake", ko: "호수 안의 섬" },
      input: ".#######.\n##.....##\n#..###..#\n#..#.#..#\n#..###..#\n##.....##\n.#######.\n",
    },
    corners: { name: { en: "Corners do not join", ko: "꼭짓점만 닿으면 다른 섬" }, input: CORNERS },
    diagonal: {
      name: { en: "The same land, with diagonal moves", ko: "같은 땅을 대각선까지 이으면" },
      input: CORNERS,
      options: { moves: "8" },
    },
    archipelago: { ...archipelago, input: { ...SEA, rows: 16, columns: 26 } },
    chequer: {
      name: { en: "500,000 islands", ko: "섬 50만 개" },
      input: { ...SEA, kind: "chequer", density: 0, rows: 1000, columns: 1000 },
    },
  },
  largest: { ...SEA, rows: 1000, columns: 1000 },
  presets: {
    1926: { named: { archipelago }, largest: { ...SEA, rows: 500, columns: 500 } },
    2667: { named: { archipelago }, largest: { ...SEA, rows: 25, columns: 25 } },
    "leetcode-200": { named: { archipelago }, largest: { ...SEA, rows: 300, columns: 300 } },
  },
};

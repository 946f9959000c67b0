/** @import { Example, Examples } from "../types.js" */

const LARGEST = /** @type {const} */ ({ kind: "obstacles", density: 25, breaks: 0, seed: 1 });

/** @type {Example} */
const corridors = {
  name: { en: "Corridors", ko: "긴 복도" },
  input: { kind: "corridors", rows: 15, columns: 21, density: 0, breaks: 0, seed: 4 },
};
/** @type {Example} */
const scattered = {
  name: { en: "Scattered walls", ko: "흩어진 벽" },
  input: { kind: "obstacles", rows: 14, columns: 14, density: 35, breaks: 0, seed: 2 },
};

/** @type {Examples} */
export const examples = {
  named: {
    openField: {
      name: { en: "No walls: the wave is a diamond", ko: "벽이 없으면 마름모꼴로 퍼짐" },
      input: `${".........\n".repeat(4)}....S...E\n${".........\n".repeat(4)}`,
    },
    detour: {
      name: { en: "Away from the goal, to reach it", ko: "멀어져야 닿는 길" },
      input: "..........\n..#####...\n......#...\n....S.#.E.\n......#...\n..#####...\n..........\n",
    },
    corridors,
    diagonal: {
      name: { en: "Diagonal moves slip through", ko: "대각선으로 빠져나가기" },
      input: "S...#...\n...#....\n..#...#.\n.#...#..\n#...#...\n...#...E\n",
      options: { moves: "8" },
    },
    knight: {
      name: { en: "A knight’s jumps", ko: "나이트의 이동" },
      input: `S.......\n${"........\n".repeat(6)}.......E\n`,
      options: { moves: "knight" },
    },
    sealed: {
      name: { en: "No way through", ko: "갈 수 없는 미로" },
      input: "S...#...\n.##.#.#.\n...#..#.\n.#.#.#E.\n",
    },
  },
  largest: { ...LARGEST, rows: 1000, columns: 1000 },
  presets: {
    2178: { named: { corridors }, largest: { ...LARGEST, rows: 100, columns: 100 } },
    7562: {
      named: {
        nextDoor: {
          name: { en: "So near, and four jumps away", ko: "바로 대각선인데 네 번" },
          input: "1\n8\n0 0\n1 1\n",
        },
      },
      largest: "1\n300\n150 150\n299 299\n",
    },
    "leetcode-1091": { named: { scattered }, largest: { ...LARGEST, rows: 100, columns: 100 } },
    "programmers-1844": { named: { corridors }, largest: { ...LARGEST, rows: 100, columns: 100 } },
  },
};

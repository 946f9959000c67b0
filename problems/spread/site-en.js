/** @type {import("../types.js").SiteWords} */
export const words = {
  keywords: "multi-source, rotting oranges, tomatoes",
  form: "Rows of . for open and # for a wall, with S for each source",
  rules:
    "Queue every source with distance 0, in reading order. Try the moves in order, and mark a cell when you queue it.",
  variants: {
    "one-source-at-a-time": {
      explanation:
        "The first source’s wave runs to its end before the next begins, so it takes cells that are nearer to another source.",
    },
  },
  presets: {
    7576: { form: "M N (columns first), then N rows of M numbers: 1, 0 or -1" },
    "leetcode-994": { form: "An array of rows of 0, 1 and 2: [[2,1],[0,1]]" },
  },
};

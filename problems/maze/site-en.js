/** @type {import("../types.js").SiteWords} */
export const words = {
  keywords: "path, grid, labyrinth",
  form: "Rows of . for open and # for a wall, with S for the start and E for the goal",
  rules:
    "Queue the start with distance 0. Try the moves in order, and mark a cell when you queue it.",
  variants: {
    "depth-first": {
      explanation:
        "It follows one way as far as it goes before trying another. It reaches the same places, but its routes need not be the shortest.",
    },
    "stack-for-queue": {
      explanation:
        "Taking the newest first dives ahead, so a place may be reached the long way. That matters only where distances do.",
    },
    "mark-on-dequeue": {
      explanation:
        "A place is queued again and again before its first turn, so time and memory run out.",
    },
  },
  presets: {
    2178: { form: "N M, then N rows of M digits, where 1 is open" },
    7562: {
      form: "The number of cases; then for each, the board’s side, the start’s row and column, and the goal’s",
    },
    "leetcode-1091": { form: "An array of rows, where 0 is open: [[0,1],[1,0]]" },
    "programmers-1844": { form: "An array of rows, where 1 is open: [[1,0],[1,1]]" },
  },
};

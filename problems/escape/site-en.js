/** @type {import("../types.js").SiteWords} */
export const words = {
  keywords: "race, two searches",
  form: "Rows of . for open and # for a wall, with S for the runner and F for each fire",
  rules:
    "Queue the fires in reading order and then the runner, all at time 0. Try the moves in order, and mark a cell when you queue it. The goal is any cell of the runner’s with a move off the grid.",
  variants: {
    "runner-first": {
      explanation:
        "With the runner ahead of the fires in the queue, the runner wins each tie, and walks into a cell as it catches fire.",
    },
  },
  presets: {
    4179: { form: "R C, then R rows of # and ., with J for the runner and F for each fire" },
  },
};

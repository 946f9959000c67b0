import { words as oneBreak } from "../wall-break/site-en.js";

/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "maze, layers",
  form: "N M K, then N rows of M digits",
  rules: oneBreak.rules,
  presets: {
    "leetcode-1293": { form: "An array of rows, where 1 is a wall, and k: [[0,1],[1,0]], k = 1" },
  },
};

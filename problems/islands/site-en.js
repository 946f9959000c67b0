/** @type {import("../types.js").SiteWords} */
export const words = {
  keywords: "flood fill, regions",
  form: "Rows of # for land and . for water, or of 1 and 0",
  rules:
    "Scan in reading order, and queue the first unseen land. Try the moves in order, and mark a cell when you queue it. When the queue is empty, go on with the scan.",
  presets: {
    1926: { form: "N M, then N rows of M numbers, where 1 is land" },
    2667: { form: "N, then N rows of N digits, where 1 is land" },
    "leetcode-200": { form: 'An array of rows, where "1" is land: [["1","0"],["0","1"]]' },
  },
};

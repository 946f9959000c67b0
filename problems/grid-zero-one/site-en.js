/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "Algospot, maze, deque",
  form: "M N (columns first), then N rows of M digits",
  rules:
    "A state is (row, column). Start with the start in the deque, at 0. Try down, up, right, left. Push a new open cell at the front, and a new wall at the back, with one more.",
};

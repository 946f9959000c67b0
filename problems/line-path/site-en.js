/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "Hide and seek 4, path",
  form: "N K",
  rules:
    "Queue N with time 0. Try x − 1, x + 1, 2x, in that order. At a first arrival, write where it came from in prev.",
};

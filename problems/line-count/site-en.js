/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "Hide and seek 2",
  form: "N K",
  rules:
    "Queue N with time 0 and count 1. Try x − 1, x + 1, 2x, in that order. A first arrival copies the count, and a tie adds it.",
  variants: {
    "no-recount": {
      explanation:
        "A position that has been seen is always skipped, so a second route of the same length is never counted.",
    },
    "count-plus-one": {
      explanation: "A tie brings every route of the position that it came from, not just one.",
    },
    "never-past-target": {
      explanation:
        "The array ends at the larger of N and K, but doubling past K and stepping back can be faster.",
    },
  },
};

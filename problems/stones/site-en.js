/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "Stone groups",
  form: "A B C",
  rules:
    "Search depth first, from depth 0, marking each state as you enter it. Try doubling A (from B, then C), then B (from A, then C), then C (from A, then B). If the sum does not divide by 3, there is no search.",
  moveOrder: "It tries doubling A first, then B, then C, and takes from the earlier pile first.",
  variants: {
    "seen-per-pile": {
      explanation: "Three sizes that have each been seen need not have been seen together.",
    },
    "breadth-first": {
      explanation: "A queue in place of the calls needs no deep stack, and finds the fewest moves.",
    },
  },
};

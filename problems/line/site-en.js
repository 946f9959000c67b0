/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "own moves, operations, arithmetic",
  form: "N K",
  rules:
    "Queue the start with time 0. Try the moves in the order given, and mark a position when you queue it. A division is a move only where it leaves no remainder.",
  presets: {
    1697: {
      keywords: "Hide and seek, Catch that cow",
      rules:
        "Queue N with time 0. Try the moves in the order given, and mark a position when you queue it.",
    },
    5014: {
      keywords: "Elevator trouble",
      form: "F S G U D",
      rules: "Queue S with time 0. Try up and then down, and mark a floor when you queue it.",
    },
  },
};

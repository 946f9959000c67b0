/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "Hide and seek 3, deque",
  form: "N K",
  rules:
    "Start with N in the deque, at time 0. Try 2x (to the front), then x − 1 and x + 1 (to the back). Push a position if its time is new or lower.",
  variants: {
    "first-visit-final": {
      explanation:
        "A position keeps the first time that it is given, even when a free move arrives later with a lower one.",
    },
    "walk-first": {
      explanation:
        "Any order of moves is right if a time is lowered whenever a faster arrival comes.",
    },
    "queue-for-deque": {
      explanation:
        "Free moves go to the back too, so positions leave out of time order and some are queued twice.",
    },
  },
};

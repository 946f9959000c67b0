/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "maze, layers",
  form: "N M, then N rows of M digits",
  rules:
    "A state is (row, column, walls broken). Queue the start with distance 1. Try down, up, right, left, and mark a state when you queue it.",
  variants: {
    "visited-2d": {
      explanation:
        "A route that has spent its breaks marks a cell, and shuts out a later one that still has them.",
    },
    "stack-for-queue": {
      explanation:
        "Taking from the back makes it depth first, so the first arrival is no longer the shortest.",
    },
    "goal-after-move": {
      explanation: "The goal is tested only after a move, so a maze of one cell has no answer.",
    },
    "mark-on-dequeue": {
      explanation:
        "A state is queued again and again before its first turn. The answer is right, but time and memory run out.",
    },
    "fewest-breaks": {
      explanation: "One number a cell is enough: enter again only with fewer walls broken.",
    },
  },
};

import { counted } from "../../www/locales/format.js";
import { goesOn, transfer } from "../../www/locales/story-en.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Three piles of stones",
  statement:
    "There are three piles of stones. A move picks two unequal piles and doubles the smaller, with stones from the larger. Can all three be made equal?",
  idea: "The total never changes, so two piles tell the third, and there are few enough states to try them all. Depth-first search follows one line of moves as far as it goes, and never enters a state twice.",
  answer: ([equal]) => String(equal ? "Yes (prints 1)" : "No (prints 0)"),
  story: {
    intro: (d) =>
      `Can ${d.start} become three equal piles, if a move doubles a pile out of a larger one?`,
    goal: (d) => `${d.state} is three equal piles, so the answer is yes (1)${goesOn(d)}.`,
    sum: (d) =>
      `Moves never change the total, and ${d.limit} does not divide by 3, so the answer is no (0) with no search.`,
    found: (d) =>
      `This route makes the piles equal in ${counted(d.value, "move")}, so the answer is yes, printed as 1.`,
    notFound: () =>
      "The search has run out of states without finding three equal piles, so it answers no, printed as 0.",
  },
  variants: {
    "seen-per-pile": {
      name: "One seen array per pile",
      parting: (d) =>
        `The right search enters ${d.state}, a new state; the mistaken one skips it, having seen each of the three sizes in other states.`,
      story: {
        seen: (d) =>
          `${transfer(d)} would give ${d.state}, and each of those sizes has been seen in its pile, so it is skipped.`,
      },
    },
    "breadth-first": {
      name: "Breadth first",
      story: {
        start: (d) => `The start, ${d.state}, is marked as seen and goes into the queue.`,
        visit: (d) =>
          `${d.state}, ${counted(d.value, "move")} from the start, is taken from the queue, and its moves are tried.`,
        enqueue: (d) =>
          `${transfer(d)} gives ${d.state}, which is new, so it is marked and joins the queue.`,
        arrive: (d) => `${transfer(d)} gives ${d.state}, the goal, which is queued like any other.`,
      },
    },
  },
};

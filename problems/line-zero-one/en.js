import { counted } from "../../www/locales/format.js";
import { takenAsFinal } from "../../www/locales/story-en.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Free doubling: 0-1 BFS",
  statement:
    "You stand at N on a number line, and want to reach K. A step to x − 1 or x + 1 takes a second, and a jump to 2x takes no time. Find the least time.",
  idea: "Use a deque, a queue open at both ends. A free move goes to the front and a paid move to the back, so positions still leave in order of time.",
  answer: ([time]) => counted(time, "second"),
  story: {
    front: (d) =>
      `${d.sum} is new and doubling is free, so it keeps time ${d.value} and goes to the front of the deque.`,
    relax: (d) =>
      `${d.sum} is now reached at time ${d.value}, sooner than ${d.old}, so its time is lowered and it is queued again.`,
  },
  variants: {
    "first-visit-final": {
      name: "The first visit is final",
      parting: (d) =>
        `The right search has ${d.state} at time ${d.right}; the mistaken one ${d.reached ? `got there first at time ${d.wrong}, and never lowers it` : "never gets there"}.`,
      story: { goal: takenAsFinal },
    },
    "walk-first": {
      name: "Walks first, lowers times",
    },
    "queue-for-deque": {
      name: "A plain queue",
      parting: (d) =>
        `With a plain queue, ${d.state} at time ${d.right} leaves after a position at time ${d.wrong}: the order of time is broken.`,
      story: { goal: takenAsFinal },
    },
  },
};

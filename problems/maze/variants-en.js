// The variants that every general problem shares. Their sentences suit any kind of space.
import { counted } from "../../www/locales/format.js";
import { goesOn, target } from "../../www/locales/story-en.js";

/** @import { Sentence, VariantWords } from "../types.js" */

/** A sweep asks only what is connected, so it has no distances to tell. @type {Sentence} */
const atDistance = (d) => (d.sweeps ? "" : `, at distance ${d.value}`);
/** @type {Sentence} */
const source = (d) =>
  d.sweeps
    ? `The scan finds ${d.state} unseen, so a new search starts there`
    : `The search starts at ${d.state}${atDistance(d)}`;
/** @type {Sentence} */
const seen = (d) => `${target(d)} is already marked as seen, so it is skipped.`;
/** @type {Sentence} */
const stacked = (d) =>
  `${target(d)} is new, so it is marked and goes on top of the stack${atDistance(d)}.`;
/** @type {Sentence} */
const unmarked = (d) =>
  `${target(d)} has not been taken out yet, so it is queued, even if it is already waiting.`;
/** @type {Sentence} */
const someRoute = (d) =>
  `This search found a route of ${counted(d.value, "move")}${d.route && `: ${d.route}`}. There may be a shorter one.`;

/** @type {Record<string, VariantWords>} */
export const variants = {
  "depth-first": {
    name: "Depth first",
    story: {
      intro: () =>
        "Depth-first search goes on as far as it can, and turns back only at a dead end.",
      start: (d) =>
        `${d.sweeps ? source(d) : `The search starts at ${d.state}`}. It is marked, and its call goes on the stack.`,
      visit: (d) =>
        `${target(d)} is new, so the search marks it and goes on from there at once, at depth ${d.value}.`,
      goal: (d) =>
        `${target(d)} is the goal, reached after ${counted(d.value, "move")}${goesOn(d)}.`,
      seen,
      backtrack: (d) =>
        `${d.state} has nothing left to try, so its call returns${d.from && ` to ${d.from}`}.`,
      found: someRoute,
      notFound: () => "Every call has returned without meeting the goal, so there is no route.",
    },
  },
  "stack-for-queue": {
    name: "A stack for the queue",
    parting: (d) =>
      `The right search reaches ${d.state} at distance ${d.right}; taking the newest first, the mistaken one ${d.reached ? `gets there the long way, at ${d.wrong}` : "never comes back for it"}.`,
    story: {
      start: (d) => `${source(d)}. It is marked and goes on the stack.`,
      visit: (d) =>
        `${d.state} is the newest on the stack, so it is taken before those that have waited longer.`,
      enqueue: stacked,
      arrive: stacked,
      goal: (d) =>
        `The goal, ${d.state}, is taken out, and this search takes its distance, ${d.value}, as final${goesOn(d)}.`,
      seen,
      found: someRoute,
      notFound: () => "The stack is empty and the goal was never reached, so there is no route.",
    },
  },
  "mark-on-dequeue": {
    name: "Marks when taken out",
    story: {
      start: (d) => `${source(d)}. It goes into the queue, but is not marked yet.`,
      visit: (d) =>
        `${d.state} is taken from the queue${atDistance(d)}, and only now is it marked.`,
      enqueue: unmarked,
      arrive: unmarked,
      seen,
      stopped: () =>
        "Repeats have flooded the queue, so the search is stopped here, with no answer.",
    },
  },
};

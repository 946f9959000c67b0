import { counted } from "../../www/locales/format.js";
import { story, takenAsFinal } from "../../www/locales/story-en.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Count the shortest routes",
  statement:
    "You stand at N on a number line, and want to reach K. Each second you may step to x − 1 or x + 1, or jump to 2x. Find the least time, and how many different routes take that time.",
  idea: "Breadth-first search finishes every position at time t before any at t + 1, so the first arrival is the fastest. Another arrival at that same time is another set of routes: add the counts.",
  answer: ([time, ways]) => `${counted(time, "second")}, ${counted(ways, "route")}`,
  story: {
    intro: (d) =>
      `How soon can ${d.start} get to ${d.goal} by the moves −1, +1 and ×2, and by how many routes?`,
    start: (d) =>
      `The start, ${d.state}, has time 0 and a count of 1 route, and goes into the queue: the list of positions waiting for their turn.`,
    enqueue: (d) =>
      `${d.sum} is new, so it gets time ${d.value} and joins the queue; ${d.from} has ${counted(d.count, "route")}, so ${d.state} has ${d.count} so far.`,
    arrive: (d) =>
      `${d.sum} is the goal, at time ${d.value}, but another route may tie, so it is queued and the search goes on until its turn.`,
    count: (d) =>
      `${d.sum} is reached again at time ${d.value}, so its count becomes ${d.old} + ${d.count - d.old} = ${d.count}.`,
    found: (d) =>
      `The least time from ${d.start} to ${d.goal} is ${counted(d.value, "second")}, and there ${d.count === 1 ? "is" : "are"} ${counted(d.count, "route")} that fast.`,
  },
  variants: {
    "no-recount": {
      name: "Ties are ignored",
      parting: (d) =>
        `The right search adds a tie at ${d.state}, for ${d.right} routes in all; the mistaken one ignores ties, and stays at ${d.wrong}.`,
      story: {
        seen: (d) =>
          d.value === d.offered
            ? `${d.sum} is reached again at time ${d.value}, but this search ignores the tie.`
            : story.line.seen(d),
      },
    },
    "count-plus-one": {
      name: "A tie adds 1",
      parting: (d) =>
        `The right search adds every route of the tie at ${d.state}, for ${d.right} in all; the mistaken one adds only 1, for ${d.wrong}.`,
    },
    "never-past-target": {
      name: "Never goes past K",
      parting: (d) =>
        `The right search goes to ${d.state} and comes back; the mistaken one ends its line before ${d.state}, so it never gets there.`,
      story: { goal: takenAsFinal },
    },
  },
};

import { counted } from "../../www/locales/format.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Recover the route",
  statement:
    "You stand at N on a number line, and want to reach K. Each second you may step to x − 1 or x + 1, or jump to 2x. Find the least time, and one route that takes it.",
  idea: "The first arrival at a position is the fastest, so note where it came from. Following those notes from K leads back to N, and a stack turns the walk round.",
  answer: ([time]) => counted(time, "second"),
  story: {
    enqueue: (d) =>
      `${d.sum} is new, so it gets time ${d.value}, notes that it came from ${d.from}, and joins the queue.`,
    pathStart: (d) => `The walk back begins: the goal, ${d.state}, is pushed on a stack.`,
    path: (d) => `prev[${d.from}] is ${d.state}, so ${d.state} is pushed on the stack.`,
    found: (d) =>
      `Read off the top of the stack, the route runs ${d.route || `from ${d.start} to ${d.goal}`} and takes ${counted(d.value, "second")}.`,
  },
};

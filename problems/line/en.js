import { counted } from "../../www/locales/format.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {string} unit @param {string} none @returns {ProblemWords["answer"]} */
const fewest =
  (unit, none) =>
  ([moves], { unchanged }) =>
    moves >= 0 ? `${unchanged ? "Shortest route" : "Route found"}: ${counted(moves, unit)}` : none;

/** @type {ProblemWords} */
export const words = {
  title: "Fewest moves on a number line",
  statement:
    "You stand at N on a number line, and want to reach K. Each move is one of a given list, such as +1 or ×2. Find the fewest moves.",
  idea: "No map is needed: the moves say which positions are neighbours. The search finishes every position that takes t moves before any that takes t + 1, so the first arrival is the fastest.",
  answer: fewest("move", "No route (prints −1)"),
  measure: "time",
  story: {
    intro: (d) => `How soon can ${d.start} get to ${d.goal} by the moves ${d.moves}?`,
    enqueue: (d) =>
      `${d.sum} is new, so it gets time ${d.value}, one more than ${d.from} has, and joins the back of the queue.`,
    found: (d) =>
      `The shortest route from ${d.start} to ${d.goal} has ${counted(d.value, "move")}${d.route && `: ${d.route}`}.`,
    notFound: (d) => `The queue is empty, so these moves never lead from ${d.start} to ${d.goal}.`,
  },
  presets: {
    1697: {
      title: "Walk or double",
      statement:
        "You stand at N on a number line, and want to reach K. Each second you may step to x − 1 or x + 1, or jump to 2x. Find the least time.",
      answer: fewest("second", "No route (prints −1)"),
    },
    5014: {
      title: "A lift with two buttons",
      statement:
        "A building has floors 1 to F. One button of its lift goes up U floors, and the other down D, where there is such a floor. Find the fewest presses from floor S to floor G.",
      answer: fewest("move", "No route (prints “use the stairs”)"),
    },
  },
};

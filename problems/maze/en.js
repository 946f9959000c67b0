import { counted } from "../../www/locales/format.js";
import { goesOn, story, target } from "../../www/locales/story-en.js";
import { variants } from "./variants-en.js";

/** @import { ProblemWords, Story } from "../types.js" */

/** The sentences that suit every grid whose walls are solid. @type {Story} */
export const onGrid = {
  visit: (d) =>
    `${d.state}, at distance ${d.value}, is at the front of the queue, so it is taken out and its moves are tried.`,
  seen: (d) => `${target(d)} was already reached, at distance ${d.value}, so it is skipped.`,
  wall: (d) => `${target(d)} is a wall, so it is skipped.`,
  outside: (d) => `${target(d)} is off the grid, so it is skipped.`,
  path: story.line.path,
};

/** @param {string} unit @returns {ProblemWords["answer"]} */
export const routeIn =
  (unit) =>
  ([length], { unchanged }) =>
    length < 0
      ? "No route (prints −1)"
      : `${unchanged ? "Shortest route" : "Route found"}: ${counted(length, unit)}`;

const CORNER_TO_CORNER =
  "Walk from the top left to the bottom right, one cell up, down, left or right at a time. A 1 is open and a 0 is a wall. Count the cells on the shortest route, both ends included";

/** @type {ProblemWords} */
export const words = {
  title: "Shortest route in a maze",
  statement:
    "Walk from the start to the goal without entering a wall. Find the fewest moves. A move goes one cell down, up, right or left, unless other moves are given.",
  idea: "A queue hands cells back in the order they were found, so all cells one move away are visited before any that are two away. The first arrival at a cell is therefore by a shortest route.",
  answer: routeIn("move"),
  reading:
    "The number in a cell is how many moves the search took to get there. A cell is written (row, column). S is the start and E the goal.",
  stateForm: "(row, column)",
  story: {
    ...onGrid,
    intro: (d) => `How few moves lead from ${d.start} to ${d.goal}?`,
    start: (d) =>
      `The start, ${d.state}, has distance 0 and goes into the queue: the list of cells waiting for their turn.`,
    goal: (d) =>
      `The goal, ${d.state}, leaves the queue: all nearer cells are done, so its distance, ${d.value}, is final${goesOn(d)}.`,
    enqueue: (d) =>
      `${target(d)} is open and new, so it gets distance ${d.value} and joins the back of the queue.`,
    found: (d) =>
      d.plus
        ? `The shortest route has ${counted(d.value, "move")}. Its cells are counted with both ends, so the answer is ${d.value + d.plus}.`
        : `The shortest route from ${d.start} to ${d.goal} has ${counted(d.value, "move")}.`,
    notFound: (d) =>
      d.reached
        ? "The queue is empty and the goal was never reached, so there is no route."
        : "The start is a wall, so there is no route.",
  },
  variants,
  presets: {
    2178: {
      title: "Cells on a maze’s shortest route",
      statement: `${CORNER_TO_CORNER}.`,
      answer: routeIn("cell"),
    },
    7562: {
      title: "A knight’s fewest moves",
      statement:
        "A knight jumps two squares one way and one square sideways. On an empty square board, find the fewest jumps from the start to the goal.",
    },
    "leetcode-1091": {
      title: "Shortest route with diagonal moves",
      statement:
        "Walk from the top left to the bottom right, to any of the eight cells around you at a time. A 0 is open and a 1 is a wall. Count the cells on the shortest route, both ends included, or answer −1.",
      answer: routeIn("cell"),
    },
    "programmers-1844": {
      title: "Shortest route on a game map",
      statement: `${CORNER_TO_CORNER}, or answer −1.`,
      answer: routeIn("cell"),
    },
  },
};

import { counted } from "../../www/locales/format.js";
import { goesOn, target } from "../../www/locales/story-en.js";
import { words as maze, onGrid } from "../maze/en.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {string} label */
const who = (label) => (label === "F" ? "the fire" : "the runner");

/** @param {string} printed @returns {ProblemWords["answer"]} */
const outOr =
  (printed) =>
  ([moves]) =>
    moves > 0 ? `Out in ${counted(moves, "move")}` : `No escape (prints ${printed})`;

/** @type {ProblemWords} */
export const words = {
  title: "Escaping a fire",
  statement:
    "The runner and every fire each make one move at a time, and walls stop both. The runner may not enter a cell that the fire reaches as soon or sooner. Find the fewest moves that take the runner off the grid.",
  idea: "One queue runs the whole race. The fires go in before the runner, so at every time the fire moves first and wins a tie. A cell belongs to whoever reaches it first.",
  answer: outOr("−1"),
  measure: "time",
  reading:
    "S is the runner and F a fire. The number in a cell is the time of the first arrival there, and a flame marks the cells that the fire won. A cell is written (row, column).",
  stateForm: maze.stateForm,
  belongs: (label) => `It belongs to ${who(label)}, which got there first.`,
  story: {
    ...onGrid,
    intro: () => "Can the runner get off the grid ahead of the fire?",
    start: (d) =>
      d.label === "F"
        ? `The fire at ${d.state} joins the queue at time 0. Fires go in first, so that they win every tie.`
        : `The runner, at ${d.state}, joins the queue at time 0, behind any fires.`,
    visit: (d) =>
      `${d.state}, which ${who(d.label)} reached at time ${d.value}, is taken from the queue, and its moves are tried.`,
    goal: (d) =>
      `The runner’s cell ${d.state} leaves the queue, and one move from it leads off the grid, at time ${d.value + 1}${goesOn(d)}.`,
    enqueue: (d) =>
      `${target(d)} is still free, so ${who(d.label)} takes it, at time ${d.value}, and it joins the queue.`,
    seen: (d) =>
      d.label === d.fromLabel
        ? `${target(d)} was already reached by ${who(d.label)}, at time ${d.value}, so it is skipped.`
        : d.label === "F"
          ? `${target(d)} burns at time ${d.value}, so the runner cannot enter it at time ${d.offered}.`
          : `${target(d)} is the runner’s, from time ${d.value}. The runner stays ahead from there, so the fire skips it.`,
    outside: (d) =>
      d.fromLabel === "F"
        ? `${target(d)} is off the grid, where the fire does not go.`
        : `${target(d)} is off the grid. The best way out is already known, so it is skipped.`,
    pathStart: (d) => `The route is traced backwards, starting at the way out, ${d.state}.`,
    found: (d) =>
      `The runner reaches ${d.exit} in ${counted(d.value, "move")} and leaves the grid with one more, so the answer is ${d.value + 1}.`,
    notFound: () =>
      "The queue is empty and the runner never reached a way out: there is no escape.",
  },
  variants: {
    "runner-first": {
      name: "The runner moves first",
      parting: (d) =>
        `The fire reaches ${d.state} at time ${d.right}, and so does the runner. The right search gives the cell to the fire; the mistaken one lets the runner in.`,
      story: {
        start: (d) =>
          d.label === "F"
            ? `The fire at ${d.state} joins the queue behind the runner, so it will lose every tie.`
            : `The runner, at ${d.state}, joins the queue at time 0, ahead of any fires.`,
      },
    },
  },
  presets: { 4179: { title: "Out of a burning maze", answer: outOr("IMPOSSIBLE") } },
};

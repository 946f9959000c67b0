import { counted } from "../../www/locales/format.js";
import { goesOn, story } from "../../www/locales/story-en.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Fewest walls: 0-1 BFS",
  statement:
    "Walk from start to goal through a maze, one cell up, down, left or right at a time. You may break any wall. Find the fewest walls that you must break.",
  idea: "Only walls cost anything, so no layers are needed. An open cell goes to the front of a deque and a wall to the back, and cells leave in order of walls broken.",
  answer: ([walls]) => `${counted(walls, "wall")} to break`,
  measure: "walls broken",
  reading:
    "The number in a cell is the fewest walls broken on the way to it. A state is written (row, column). S is the start and E the goal.",
  stateForm: "(row, column) · walls broken",
  story: {
    intro: () => "How few walls must be broken to get from start to goal?",
    start: (d) =>
      `The start, ${d.state}, has no walls broken and goes into the deque: the list of cells waiting for their turn.`,
    visit: (d) =>
      `${d.state}, with ${counted(d.value, "wall")} broken, is at the front of the deque, so it is taken out and its four neighbours are tried.`,
    goal: (d) =>
      `The goal, ${d.state}, leaves the deque: all cheaper cells are done, so ${d.value} is the answer${goesOn(d)}.`,
    front: (d) =>
      `${d.direction}: ${d.state} is open and new, so it is free: it keeps ${counted(d.value, "wall")} broken and goes to the front of the deque.`,
    break: (d) =>
      `${d.direction}: ${d.state} is a wall, which makes ${d.value} broken, so it joins the back of the deque.`,
    arrive: (d) =>
      `${d.direction}: ${d.state} is the goal, with ${counted(d.value, "wall")} broken; like any open cell, it goes to the front.`,
    seen: (d) =>
      `${d.direction}: ${d.state} was already reached with ${counted(d.value, "wall")} broken, so arriving with ${d.offered} gains nothing and is skipped.`,
    path: story.line.path,
    found: (d) =>
      `This route breaks ${counted(d.value, "wall")} and none breaks fewer, so the answer is ${d.value}.`,
  },
};

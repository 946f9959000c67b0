import { words as oneBreak } from "../wall-break/en.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Break K walls",
  statement:
    "Walk from start to goal through a maze, one cell up, down, left or right at a time. You may break up to K walls on the way. Count the cells on the shortest route, both ends included.",
  idea: "A state is (row, column, walls broken), so there are K + 1 layers of the maze, and breaking a wall moves to the next. The search spreads over all of them at once, nearest states first.",
  answer: oneBreak.answer,
};

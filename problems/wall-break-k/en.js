import { counted } from "../../www/locales/format.js";
import { goesOn } from "../../www/locales/story-en.js";
import { routeIn } from "../maze/en.js";
import { words as oneBreak } from "../wall-break/en.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Break K walls",
  statement:
    "Walk from start to goal through a maze, one cell up, down, left or right at a time. You may break up to K walls on the way. Count the cells on the shortest route, both ends included.",
  idea: "A state is (row, column, walls broken), so there are K + 1 layers of the maze, and breaking a wall moves to the next. The search spreads over all of them at once, nearest states first.",
  answer: oneBreak.answer,
  presets: {
    "leetcode-1293": {
      title: "Fewest moves, breaking k walls",
      statement:
        "Walk from the top left to the bottom right, one cell up, down, left or right at a time. A 1 is a wall, and you may break up to k of them. Find the fewest moves, which is one less than the cells on the route.",
      answer: routeIn("move"),
      story: {
        goal: (d) =>
          `The goal, ${d.state}, leaves the queue: all shorter distances are done, so its ${d.value} is final${goesOn(d)}.`,
        found: (d) =>
          `This route has ${counted(d.value, "cell")}. The answer counts the moves between them, so it is ${d.value - 1}.`,
      },
    },
  },
};

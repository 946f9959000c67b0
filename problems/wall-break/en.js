import { counted } from "../../www/locales/format.js";
import { broken, takenAsFinal } from "../../www/locales/story-en.js";

/** @import { ProblemWords, Sentence } from "../types.js" */

/** @type {Sentence} */
const stacked = (d) =>
  `${d.direction}: ${d.state} is new with ${broken(d)}, so it gets distance ${d.value} and goes on top of the stack.`;
/** @type {Sentence} */
const unmarked = (d) =>
  `${d.direction}: ${d.state} with ${broken(d)} has not been taken out yet, so it is queued, even if it is already waiting.`;

/** @type {ProblemWords} */
export const words = {
  title: "Break one wall",
  statement:
    "Walk from start to goal through a maze, one cell up, down, left or right at a time. You may break one wall on the way. Count the cells on the shortest route, both ends included.",
  idea: "Being at a cell with the break unused is not the same as being there with it spent. So a state is (row, column, walls broken), and the search spreads over two layers of the maze, nearest states first.",
  answer: ([cells]) =>
    cells < 0 ? "No route (prints −1)" : `Shortest route: ${counted(cells, "cell")}`,
  variants: {
    "visited-2d": {
      name: "Seen is kept by cell",
      parting: (d) =>
        `The right search enters ${d.cell} with ${counted(d.breaks, "wall")} broken; the mistaken one skips it, having seen that cell with ${d.seenWith} broken.`,
      story: {
        goal: takenAsFinal,
        seen: (d) =>
          `${d.direction}: ${d.state} has been seen, and this search does not ask with how many walls broken, so it is skipped.`,
      },
    },
    "stack-for-queue": {
      name: "A stack for the queue",
      parting: (d) =>
        `The right search reaches ${d.state} at distance ${d.right}; taking the newest state first, the mistaken one ${d.reached ? `gets there the long way, at ${d.wrong}` : "never comes back for it"}.`,
      story: {
        start: (d) => `The start, ${d.state}, has distance 1 and goes on the stack.`,
        visit: (d) =>
          `${d.state} with ${broken(d)}, at distance ${d.value}, is the newest on the stack, so it is taken before nearer ones.`,
        enqueue: stacked,
        break: stacked,
        back: stacked,
        arrive: stacked,
        goal: takenAsFinal,
      },
    },
    "goal-after-move": {
      name: "The start is never the goal",
      parting: (d) =>
        `The start, ${d.cell}, is the goal. The right search sees that at once; the mistaken one tests only the cells that it moves to.`,
      story: {
        goal: (d) =>
          d.value > 1
            ? takenAsFinal(d)
            : "The start is the goal, but this search tests only the cells that it moves to.",
      },
    },
    "mark-on-dequeue": {
      name: "Marks when taken out",
      story: {
        enqueue: unmarked,
        back: unmarked,
      },
    },
    "fewest-breaks": {
      name: "Fewest breaks a cell",
      story: {
        seen: (d) =>
          `${d.direction}: ${d.state} was already reached with no more than ${broken(d)}, so it is skipped.`,
      },
    },
  },
};

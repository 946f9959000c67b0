import { counted } from "../../www/locales/format.js";
import { target } from "../../www/locales/story-en.js";
import { words as maze, onGrid } from "../maze/en.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {string} unit @returns {ProblemWords["answer"]} */
const timeIn =
  (unit) =>
  ([time]) =>
    time < 0 ? "Some cell is never reached (prints −1)" : `All reached in ${counted(time, unit)}`;

/** @type {ProblemWords} */
export const words = {
  title: "Spreading from many sources",
  statement:
    "Something spreads from every source at once, one move at a time, and walls stop it. Find how many moves it takes to reach every open cell.",
  idea: "Put all the sources in the queue at distance 0, and search once. Their waves take turns, so each cell is reached from its nearest source, and the largest distance is the answer.",
  answer: timeIn("move"),
  reading:
    "Each source has a letter, and its wave has a colour and a border. The number in a cell is its distance from that source. A cell is written (row, column).",
  stateForm: maze.stateForm,
  belongs: (label, source) => `It is in wave ${label}, which spreads from ${source}.`,
  story: {
    ...onGrid,
    intro: () => "How soon do the sources reach every open cell?",
    start: (d) =>
      `Source ${d.label}, ${d.state}, has distance 0 and joins the queue. No cell is visited until every source is in it.`,
    enqueue: (d) =>
      `${target(d)} is open and new, so wave ${d.label} takes it, at distance ${d.value}, and it joins the queue.`,
    seen: (d) =>
      d.label === d.fromLabel
        ? onGrid.seen(d)
        : `${target(d)} was reached first by wave ${d.label}, at distance ${d.value}, so wave ${d.fromLabel} skips it.`,
    finished: ({ answer: [time] }) =>
      time < 0
        ? "Nothing is left to visit, but some open cell was never reached, so the answer is −1."
        : `Every open cell has been reached. The largest distance is ${time}, and that is the answer.`,
  },
  variants: {
    "one-source-at-a-time": {
      name: "One source at a time",
      parting: (d) =>
        `The right search has ${d.state} at distance ${d.right}. The mistaken one lets an earlier source’s wave run over it, at distance ${d.wrong}.`,
      story: {
        start: (d) =>
          `Source ${d.label}, ${d.state}, goes into the queue alone. Any later source must wait until the queue is empty.`,
      },
    },
  },
  presets: {
    7576: {
      title: "Ripening tomatoes",
      statement:
        "In a box, 1 is a ripe tomato, 0 an unripe one and −1 an empty place. Each day, ripe tomatoes ripen the four beside them. Find the days until all are ripe, or answer −1.",
      answer: timeIn("day"),
    },
    "leetcode-994": {
      title: "Oranges going bad",
      statement:
        "In a crate, 2 is a bad orange, 1 a good one and 0 an empty place. Each minute, bad oranges spoil the four beside them. Find the minutes until all are bad, or answer −1.",
      answer: timeIn("minute"),
    },
  },
};

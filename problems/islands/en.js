import { counted, grouped } from "../../www/locales/format.js";
import { target } from "../../www/locales/story-en.js";
import { words as maze, onGrid } from "../maze/en.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {number[]} output */
const howMany = ([count]) => counted(count, "island");
const JOINED = "A 1 is land and a 0 is water. Land cells that share a side form an island.";

/** @type {ProblemWords} */
export const words = {
  title: "Counting islands",
  statement:
    "Land cells that share a side form an island, unless other moves are given. Count the islands, and find the size of each.",
  idea: "Scan the grid in reading order. Land that is still unseen must be a new island, so count it, and flood it with a search. The flood marks the whole island, and the scan never counts it again.",
  answer: ([count, ...sizes]) =>
    howMany([count]) +
    (count && count <= sizes.length
      ? `, of ${count > 1 ? "sizes" : "size"} ${sizes.slice(0, count).join(", ")}`
      : ""),
  caption: "island number",
  reading:
    "The number in a cell is its island’s, and each island has a colour. The dashed line shows how far the scan has read. A cell is written (row, column).",
  stateForm: maze.stateForm,
  belongs: (label, source) => `It is part of island ${label}, which the scan found at ${source}.`,
  story: {
    ...onGrid,
    intro: () => "How many islands are there?",
    start: (d) =>
      `The scan ${d.sources > 1 ? "goes on, and " : ""}finds unseen land at ${d.state}. Island ${d.label} begins there, so it is marked and queued.`,
    visit: (d) =>
      `${d.state}, on island ${d.label}, is taken from the queue, and its neighbours are tried.`,
    enqueue: (d) =>
      `${target(d)} is unseen land, so it is marked as part of island ${d.label} and joins the queue.`,
    seen: (d) => `${target(d)} is already marked as part of island ${d.label}, so it is skipped.`,
    wall: (d) => `${target(d)} is water, so it is skipped.`,
    finished: (d) =>
      `The scan reaches the end with no unseen land left. It has found ${howMany(d.answer)}.`,
  },
  presets: {
    1926: {
      title: "Islands, and the largest",
      statement: `${JOINED} Count the islands, and find the size of the largest.`,
      answer: ([count, largest]) =>
        howMany([count]) + (count ? `; the largest has size ${grouped(largest)}` : ""),
    },
    2667: {
      title: "Islands and their sizes",
      statement: `${JOINED} The map is square. Count the islands, and list their sizes in ascending order.`,
    },
    "leetcode-200": {
      title: "How many islands",
      statement: `${JOINED} Count the islands.`,
      answer: howMany,
    },
  },
};

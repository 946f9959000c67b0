import { counted } from "../../www/locales/format.js";
import { neighbours } from "../../www/locales/story-en.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Connected parts of a graph",
  statement:
    "Two vertices are in the same part, or connected component, if some route of edges joins them. Count the parts, and find the size of each.",
  idea: "One search reaches exactly one part. Scan the vertices in order, and start a new search at each that is still unseen: the number of searches is the number of parts.",
  answer: ([parts]) => counted(parts, "part"),
  reading:
    "Each part takes a colour and a number, and its bold edges are the tree of its search. The table has each vertex’s parent and neighbours, with the one being tried marked. A large graph is drawn as a band of cells for each part.",
  stateForm: "#1, #2, …: the parts",
  belongs: (label, source) => `It is in part #${label}, which the scan found at ${source}.`,
  story: {
    intro: () => "Into how many connected parts does the graph fall?",
    start: (d) =>
      `The scan finds ${d.state} unseen, so part #${d.wave} begins there, and ${d.state} goes into the queue.`,
    visit: (d) => `${d.state}, of part #${d.wave}, is taken from the queue${neighbours(d)}.`,
    enqueue: (d) =>
      `${d.state} is new and is joined to ${d.from}, so it belongs to part #${d.wave} and is queued.`,
    seen: (d) => `${d.state} is already in part #${d.wave}, so it is skipped.`,
    finished: (d) =>
      `The scan finds no vertex unseen. The graph has ${counted(d.answer[0], "part")}, one for each search that was started.`,
  },
  presets: {
    11724: {
      title: "Count a graph’s parts",
      statement:
        "Two vertices are in the same part, or connected component, if some route of edges joins them. Count the parts. A vertex with no edge is a part by itself.",
    },
  },
};

/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "vertex edge adjacency list matrix tree levels parent shortest path",
  form: "An edge on each line: a b, or a -> b\nOr each vertex’s neighbours: a: b c",
  rules:
    "Queue the start with distance 0. Try each vertex’s neighbours in the order listed. At a first arrival, write its distance and parent, and draw that edge in bold.",
  presets: {
    1260: {
      form: "N M start\nM lines, each with the two ends of an edge",
      rules:
        "Carry out the breadth-first search: queue the start with distance 0, and try neighbours in the order listed. At a first arrival, write its distance and parent. Then find the depth-first order.",
    },
    2606: {
      form: "The number of computers\nThe number of cables\nA line for each cable, with its two ends",
    },
  },
};

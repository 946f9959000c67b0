import { counted, grouped } from "../../www/locales/format.js";
import { vertices } from "../../www/locales/story-en.js";
import { ordersIn } from "./orders.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "Distances in a graph",
  statement:
    "A graph is a set of vertices joined by edges. For each vertex, find its distance, the fewest edges from the start, and its parent, the vertex that it is first reached from.",
  idea: "The queue holds vertices in order of distance, so the search finishes one level before it begins the next. The edges to the parents form a tree of shortest routes.",
  answer: ([edges], d) => {
    if (!d.seeksGoal) return `${grouped(d.found)} of ${vertices(d.limit)} reached`;
    return edges < 0 ? "No route" : `A route of ${counted(edges, "edge")}`;
  },
  presets: {
    1260: {
      title: "Depth-first and breadth-first orders",
      statement:
        "List the vertices in the order that depth-first search visits them, and then in the order that breadth-first search does. Of several neighbours, try the lowest number first.",
      idea: "Sort each list of neighbours first. The two searches then differ only in what they go on from: the newest vertex, or the one that has waited longest.",
      answer: (_, d) => {
        const [deep, broad] = ordersIn(d.output);
        return `DFS ${deep} · BFS ${broad}`;
      },
    },
    2606: {
      title: "How far a virus spreads",
      statement:
        "Computers are joined by cables, and a virus on computer 1 passes along every cable. How many other computers catch it?",
      idea: "Only what is connected matters, so any search will do. Count the vertices that it reaches, and leave out the start.",
      answer: ([others]) => counted(others, "other computer"),
      story: {
        intro: (d) => `How many computers can ${d.start} reach?`,
        finished: (d) =>
          `Nothing is left to try. Besides ${d.start}, the virus has reached ${counted(d.answer[0], "computer")}.`,
      },
    },
  },
};

// The graph, as a player needs it.
import { arrivalsOf, graphOf, prepare } from "./drawing.js";
import { grip } from "./grip.js";
import { inputVariables, listing, variables } from "./listing.js";
import { tagHeading, tagOf } from "./marks.js";
import { GraphView } from "./view.js";

/** @import { Space } from "../types.js" */

/** @type {Space} */
export const graph = {
  View: GraphView,
  prepare,
  grip,
  table: {
    layout: "list",
    corner: "v",
    columns: (frame) => [
      [tagHeading(frame), (facts) => tagOf(frame.run, facts)],
      [frame.t.graph.parent, ({ parent }) => (parent === null ? "" : frame.run.nameOfId(parent))],
    ],
  },
  listing,
  hasWalls: false,
  shortestName: "0",
  valuePrefix: "",
  spoken: (state) => state,
  details({ run, at }, state) {
    const { starts } = graphOf(run);
    return {
      limit: run.columns,
      label: state ? `${run.known(at.step, state[0]).wave + 1}` : "",
      degree: state ? starts[state[0] + 1] - starts[state[0]] : 0,
      found: run.complete ? arrivalsOf(run).length / 4 : 0,
    };
  },
  moveName: (_, from, to, __, run) => `${run.nameOf(from)} → ${run.nameOf(to)}`,
  variables,
  inputVariables,
  // The table lists the vertices downwards.
  beside: ([id], [down, right]) => [id + down + right],
};

// The graph, as a player needs it.
import { arrivalsOf, graphOf, prepare } from "./drawing.js";
import { tagHeading, tagOf, triedBy } from "./marks.js";
import { GraphView } from "./view.js";

/** @import { Space } from "../types.js" */

/** @type {Space} */
export const graph = {
  View: GraphView,
  prepare,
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
  details({ run }, state) {
    const { starts } = graphOf(run);
    return {
      limit: run.columns,
      degree: state ? starts[state[0] + 1] - starts[state[0]] : 0,
      found: run.complete ? arrivalsOf(run).length / 4 : 0,
    };
  },
  moveName: (_, from, to, __, run) => `${run.nameOf(from)} → ${run.nameOf(to)}`,
  variables(frame, now, next) {
    const { run, at } = frame;
    const tried = triedBy(frame);
    const [u, v] = [now, tried && next].map((state) => state && run.known(at.step, state[0]));
    const hasDistances = !run.problem.sweeps;
    return [
      ["u", u && run.nameOfId(u.id)],
      ["dist[u]", hasDistances && u?.value],
      ["v", v && run.nameOfId(v.id)],
      ["dist[v]", hasDistances && v?.value],
    ];
  },
  inputVariables: (run) => [["n", run.columns]],
  // The table lists the vertices downwards.
  beside: ([id], [down, right]) => [id + down + right],
};

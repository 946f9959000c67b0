// The number line, as a player needs it.
import { formatState } from "../../locales/format.js";
import { grip } from "./grip.js";
import { listing } from "./listing.js";
import { movesOf, termsOf } from "./moves.js";
import { LineView } from "./view.js";

/** @import { Space } from "../types.js" */

/** The up and down keys move a selection this far. */
const POSITIONS_A_ROW = 10;

/** @type {Space} */
export const line = {
  View: LineView,
  grip,
  table: { layout: "list", corner: "x" },
  listing,
  hasWalls: false,
  shortestName: "0",
  valuePrefix: "t",
  spoken: (state) => state,
  details: ({ run, at: { move, event }, t }, state) => ({
    least: run.first,
    limit: run.reachable - 1,
    moves: movesOf(run),
    sum: move && state ? line.moveName(move, event?.from ?? [], state, t, run) : "",
  }),
  moveName: (move, from, to) => `${from} ${termsOf(move).join(" ")} = ${formatState(to)}`,
  variables({ run, at }, now, next) {
    const { secondArray, zeroOne } = run.problem;
    const [here, there] = [now, next].map((state) => run.factsOf(at.step, state));
    const [counts, keepsPrev] = [secondArray === "count", secondArray === "prev"];
    return [
      ["x", now[0]],
      ["time[x]", here?.value],
      ["count[x]", counts && here?.count],
      ["prev[x]", keepsPrev && !next && (here?.parent ?? -1)],
      ["nx", next?.[0]],
      ["cost", zeroOne && next && at.cost],
      ["time[nx]", there?.value],
      ["count[nx]", counts && there?.count],
      ["prev[nx]", keepsPrev && there && (there.parent ?? -1)],
    ];
  },
  inputVariables: (run) => [
    ["n", run.start],
    ["k", run.goal],
  ],
  beside: ([x], [down, right]) => [x + right + POSITIONS_A_ROW * down],
};

// How the legend and the table differ with what is in a grid.
import { hasWaves, labelOf } from "./waves.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Marks, PlaneTable, Space } from "../types.js" */

/** @type {NonNullable<Space["marks"]>} */
export function marks({ content, written, zeroOne }, { legend }) {
  /** @type {Record<string, Marks>} */
  const byContent = {
    sources: { visited: [["waves", legend.visited]], route: [["farthest", legend.farthest]] },
    land: {
      unseen: [["land", legend.land]],
      route: [["scan", legend.scan]],
      wall: [["water", legend.water]],
    },
    "runner-and-fires": {
      visited: [
        ["wave0", legend.runner],
        ["wave1", legend.fire],
      ],
    },
  };
  if (zeroOne) return { wall: [["wall", legend.costly]] };
  // An open board has no walls to write, or to list.
  return byContent[content ?? ""] ?? (written ? {} : { wall: [] });
}

/** An entry says in letters what the picture says in colour. @param {Problem} problem @returns {PlaneTable} */
export const table = (problem) => ({
  layout: "plane",
  corner: "r \\ c",
  array: problem.sweeps ? "island[r][c]" : "dist[r][c]",
  wall: problem.sweeps ? "~" : "#",
  entry: ({ value, wave }, run) =>
    problem.sweeps ? wave + 1 : hasWaves(problem) ? `${value} ${labelOf(run, wave)}` : value,
});

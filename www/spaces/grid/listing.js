// What the grid's listings take from a search.

/** @import { Run } from "../../engine/run.js" */
/** @import { Listing } from "../types.js" */

/** The rows in the symbols that the programs read. A maze's ends are in its program. @param {Run} run */
function rowsOf({ problem: { content }, walls, sources, start, rows, columns }) {
  const cells = Array.from(walls ?? [], (wall) => (content === "land" ? "#." : ".#")[wall]);
  const hasFires = content === "runner-and-fires";
  if (hasFires || content === "sources")
    for (const source of sources) cells[source] = hasFires && source !== start ? "F" : "S";
  /** @param {unknown} _ @param {number} row */
  const line = (_, row) => `${cells.slice(row * columns, (row + 1) * columns).join("")}\n`;
  return Array.from({ length: rows }, line).join("");
}

/** @type {Listing} */
export const listing = {
  slots(run) {
    const { moves, options } = run;
    const [[sr, sc], [gr, gc]] = [run.start, run.goal ?? 0].map((id) => run.placeOf(id));
    return {
      down: moves.map(({ down }) => down).join(", "),
      right: moves.map(({ right }) => right).join(", "),
      pairs: moves.map(({ down, right }) => `(${down}, ${right})`).join(", "),
      count: moves.length,
      ...{ sr, sc, gr, gc, start: options.start, goal: options.goal },
    };
  },
  // The programs that break walls read their judge's form.
  input: (run) => (run.problem.breaksWalls ? undefined : rowsOf(run)),
};

import { GridView } from "./grid.js";
import { LineView } from "./line.js";
import { StonesView } from "./stones.js";

const VIEWS = { line: LineView, grid: GridView, stones: StonesView };

/** @param {import("../engine/run.js").Run} run @returns {import("./scene.js").View} */
export function viewFor(run) {
  return new VIEWS[run.problem.view]();
}

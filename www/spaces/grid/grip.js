// An editable grid: its ends and sources are dragged, and its walls are painted.
import { MARK, NOWHERE } from "./maze.js";
import { kindOfGrid, pieceAt, strokeFrom } from "./strokes.js";
import { textOf } from "./text.js";
import { keepRanks } from "./waves.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Space } from "../types.js" */
/** @import { Maze } from "./maze.js" */

/** Among more sources than this, a press must be on the very cell, and they are named afresh. */
const MOST_TO_REACH = 200;

/** @type {WeakMap<Run, Maze>} */
const mazes = new WeakMap();

/** The grid as the engine read it, whatever form its text had. @param {Run} run @returns {Maze} */
function mazeIn(run) {
  const { rows, columns, layers, problem } = run;
  const kind = kindOfGrid(problem);
  const cells = Uint8Array.from(run.walls ?? []);
  const start = kind === "land" || kind === "sources" ? NOWHERE : run.start / layers;
  const goal = kind === "corners" ? cells.length - 1 : (run.goal ?? NOWHERE);
  if (kind === "sources" || kind === "fires")
    for (const source of run.sources) if (source !== start) cells[source] = MARK;
  return { rows, columns, breaks: problem.takesK ? layers - 1 : null, cells, start, goal };
}

/** @type {NonNullable<Space["grip"]>} */
export function grip({ run, view, state, reach }) {
  if (state === null) return null;
  const { columns, layers, problem } = run;
  const maze = mazes.get(run) ?? mazeIn(run);
  mazes.set(run, maze);
  const pressed = Math.floor(state / layers);
  const pixelsTo = (/** @type {number} */ cell) =>
    view.camera.scale *
    Math.hypot(
      Math.floor(cell / columns) - Math.floor(pressed / columns),
      (cell % columns) - (pressed % columns),
    );
  const sources = [...run.sources.subarray(0, MOST_TO_REACH)];
  const [first = pressed] = [pressed, maze.start, maze.goal, ...sources]
    .filter((cell) => cell >= 0 && pieceAt(maze, cell, problem) && pixelsTo(cell) <= reach)
    .sort((a, b) => pixelsTo(a) - pixelsTo(b));
  const piece = pieceAt(maze, first, problem);
  if (!piece && kindOfGrid(problem) === "board") return null;
  /** @type {ReturnType<typeof strokeFrom> | undefined} */
  let stroke;
  let text = "";
  return {
    isPiece: piece !== null,
    bequeath(next) {
      if (problem.content === "sources" && sources.length < MOST_TO_REACH)
        keepRanks(next, run, sources, first);
    },
    moveTo(_, id) {
      stroke ??= strokeFrom(maze, first, piece, problem);
      const before = text || textOf(maze, problem);
      text = textOf(stroke(id === null ? null : Math.floor(id / layers)), problem);
      // The new text marks its own ends, in the usual symbols.
      return text === before ? null : { input: text, legend: null, start: null, goal: null };
    },
  };
}

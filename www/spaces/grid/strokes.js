// What a press or a drag does to a grid, in the site's editor and in an editable figure alike.
import { isPreset } from "../../catalogue.js";
import { MARK, OPEN, WALL } from "./maze.js";
import { isBoard } from "./text.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Maze } from "./maze.js" */
/** @typedef {"start" | "goal" | "mark"} Piece */

/** A preset's text has no way to say that its ends have left the corners. @param {Problem} problem */
const hasFixedEnds = (problem) =>
  isPreset(problem) && !isBoard(problem) && Boolean(problem.content?.startsWith("ends"));

/** The name of the words that suit a problem. @param {Problem} problem */
export function kindOfGrid(problem) {
  const { content } = problem;
  if (content === "land" || content === "sources") return content;
  if (content === "runner-and-fires") return "fires";
  return isBoard(problem) ? "board" : hasFixedEnds(problem) ? "corners" : "ends";
}

/** @param {Maze} maze @param {number} cell */
const isTaken = ({ cells, start, goal }, cell) =>
  cell === start || cell === goal || cells[cell] === MARK;

/** @param {Maze} maze @param {number} cell @param {number} kind @returns {Maze} */
export const withCell = (maze, cell, kind) => ({ ...maze, cells: maze.cells.with(cell, kind) });

/** Puts an end or a mark on a cell, which opens, unless another is there. @param {Maze} maze @param {Piece} piece @param {number} cell @returns {Maze | null} */
export function placed(maze, piece, cell) {
  if (piece !== "mark" && maze[piece] === cell) return maze;
  if (isTaken(maze, cell)) return null;
  return piece === "mark"
    ? withCell(maze, cell, MARK)
    : { ...withCell(maze, cell, OPEN), [piece]: cell };
}

/** Paints every cell on the way, since a quick stroke skips some. @param {Maze} maze @param {number} from @param {number} to @param {number} kind @param {Problem} problem */
export function paint(maze, from, to, kind, problem) {
  const { cells, columns } = maze;
  const endsMayBeWalls = problem.content === "ends-or-walls";
  let [row, column] = [Math.floor(from / columns), from % columns];
  const [down, right] = [Math.floor(to / columns) - row, (to % columns) - column];
  const steps = Math.max(Math.abs(down), Math.abs(right), 1);
  for (let step = 0; step <= steps; step++, row += down / steps, column += right / steps) {
    const cell = Math.round(row) * columns + Math.round(column);
    if (endsMayBeWalls || !isTaken(maze, cell)) cells[cell] = kind;
  }
}

/** What can be dragged from a cell. @param {Maze} maze @param {number} cell @param {Problem} problem @returns {Piece | null} */
export function pieceAt({ cells, start, goal }, cell, problem) {
  if (hasFixedEnds(problem)) return null;
  return cell === goal ? "goal" : cell === start ? "start" : cells[cell] === MARK ? "mark" : null;
}

/**
 * Carries a piece from a cell, or with none, paints the opposite of what that cell is. The result
 * takes each cell that the pointer comes to, or null off the grid, and gives the grid so far.
 * @param {Maze} original @param {number} first @param {Piece | null} piece @param {Problem} problem
 */
export function strokeFrom(original, first, piece, problem) {
  const { cells } = original;
  // Each place is tried on this, so that walls which a piece only passes over stay.
  const under = piece && cells[first] === MARK ? withCell(original, first, OPEN) : original;
  /** @type {Maze} */
  let maze = { ...original, cells: cells.slice() };
  /** @type {number | null} */
  let before = first;
  return (/** @type {number | null} */ cell) => {
    if (cell !== null && piece) maze = placed(under, piece, cell) ?? maze;
    else if (cell !== null) paint(maze, before ?? cell, cell, cells[first] ? OPEN : WALL, problem);
    before = cell;
    return maze;
  };
}

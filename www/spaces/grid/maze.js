// A grid that can be changed.

/**
 * @typedef {object} Maze
 * @property {number} rows
 * @property {number} columns
 * @property {number | null} breaks Null where the problem's header has no K.
 * @property {Uint8Array} cells Each is `OPEN`, `WALL` or `MARK`. Land is open, and water is a wall.
 * @property {number} start The cell of the start or of the runner, or else `NOWHERE`.
 * @property {number} goal
 */

/** A mark is one of many sources, or a fire. */
export const [OPEN, WALL, MARK] = [0, 1, 2];
export const NOWHERE = -1;
export const LONGEST_SIDE = 1024;
const MOST_STATES = 12_000_000;

/** @param {{ rows: number, columns: number }} size */
export const mostBreaks = ({ rows, columns }) => Math.floor(MOST_STATES / (rows * columns)) - 1;

/** What a grid is filled with before anything is drawn on it. @param {string | null} [content] */
export const blankOf = (content) => (content === "land" ? WALL : OPEN);

/** Cropped, or padded with blank cells. A goal in the far corner stays in it. @param {Maze} maze @param {number} rows @param {number} columns @param {number} [blank] @returns {Maze} */
export function resized(maze, rows, columns, blank = OPEN) {
  const cells = new Uint8Array(rows * columns).fill(blank);
  const kept = Math.min(columns, maze.columns);
  for (let row = 0; row < Math.min(rows, maze.rows); row++) {
    cells.set(maze.cells.subarray(row * maze.columns, row * maze.columns + kept), row * columns);
  }
  /** @param {number} cell */
  const nearest = (cell) =>
    cell === NOWHERE
      ? cell
      : Math.min(rows - 1, Math.floor(cell / maze.columns)) * columns +
        Math.min(columns - 1, cell % maze.columns);
  let start = nearest(maze.start);
  let goal = maze.goal === maze.cells.length - 1 ? cells.length - 1 : nearest(maze.goal);
  if (start === goal && goal !== NOWHERE) [start, goal] = [0, cells.length - 1];
  for (const end of [start, goal]) if (end !== NOWHERE) cells[end] = OPEN;
  const breaks = maze.breaks === null ? null : Math.min(maze.breaks, mostBreaks({ rows, columns }));
  return { rows, columns, breaks, cells, start, goal };
}

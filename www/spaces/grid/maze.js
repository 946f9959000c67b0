// A maze that can be changed, and its text.

/**
 * @typedef {object} Maze
 * @property {number} rows
 * @property {number} columns
 * @property {number | null} breaks Null where the problem's header has no K.
 * @property {Uint8Array} walls By cell.
 * @property {number} start A cell.
 * @property {number} goal
 */

export const LONGEST_SIDE = 1024;
const MOST_STATES = 12_000_000;
const [OPEN, WALL, DOT, HASH, START, END, NEWLINE] = new TextEncoder().encode("01.#SE\n");

/** @param {{ rows: number, columns: number }} size */
export const mostBreaks = ({ rows, columns }) => Math.floor(MOST_STATES / (rows * columns)) - 1;

/** Of a text in the form that the engine writes, whichever side its header has first. @param {string} text */
export function sizeOf(text) {
  const top = text.indexOf("\n") + 1;
  const [first, second, breaks = null] = text.slice(0, top).split(" ").map(Number);
  const columns = text.indexOf("\n", top) - top;
  return { rows: first + second - columns, columns, breaks };
}

/** Only for the form that the engine writes: all other text goes through its parser. @param {string} text @returns {Maze} */
export function mazeOf(text) {
  const top = text.indexOf("\n") + 1;
  const { rows, columns, breaks } = sizeOf(text);
  const bytes = new TextEncoder().encode(text.slice(top));
  const walls = new Uint8Array(rows * columns);
  for (let row = 0, at = 0; row < rows; row++, at++) {
    for (let cell = row * columns; cell < (row + 1) * columns; cell++, at++) {
      walls[cell] = bytes[at] === WALL || bytes[at] === HASH ? 1 : 0;
    }
  }
  /** @param {number} mark @param {number} otherwise */
  const cellOf = (mark, otherwise) => {
    const at = bytes.indexOf(mark);
    return at < 0 ? otherwise : at - Math.floor(at / (columns + 1));
  };
  const [start, goal] = [cellOf(START, walls.indexOf(0)), cellOf(END, walls.lastIndexOf(0))];
  return { rows, columns, breaks, walls, start, goal };
}

/** @param {Maze} maze @param {{ columnsFirst?: boolean }} problem */
export function textOf({ rows, columns, breaks, walls, start, goal }, { columnsFirst }) {
  const moved = start !== 0 || goal !== walls.length - 1;
  const [open, wall] = moved ? [DOT, HASH] : [OPEN, WALL];
  const bytes = new Uint8Array(rows * (columns + 1)).fill(NEWLINE);
  for (let row = 0, at = 0; row < rows; row++, at++) {
    for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
      bytes[at++] = walls[cell] ? wall : open;
    }
  }
  if (moved) {
    bytes[goal + Math.floor(goal / columns)] = END;
    // Ends that coincide have room for one mark, and the other is the first or last open cell.
    if (start !== goal || !walls.includes(0, start + 1))
      bytes[start + Math.floor(start / columns)] = START;
  }
  const sides = columnsFirst ? `${columns} ${rows}` : `${rows} ${columns}`;
  return `${sides}${breaks === null ? "" : ` ${breaks}`}\n${new TextDecoder().decode(bytes)}`;
}

/** Cropped, or padded with open cells. A goal in the far corner stays in it. @param {Maze} maze @param {number} rows @param {number} columns @returns {Maze} */
export function resized(maze, rows, columns) {
  const walls = new Uint8Array(rows * columns);
  const kept = Math.min(columns, maze.columns);
  for (let row = 0; row < Math.min(rows, maze.rows); row++) {
    walls.set(maze.walls.subarray(row * maze.columns, row * maze.columns + kept), row * columns);
  }
  /** @param {number} cell */
  const nearest = (cell) =>
    Math.min(rows - 1, Math.floor(cell / maze.columns)) * columns +
    Math.min(columns - 1, cell % maze.columns);
  let start = nearest(maze.start);
  let goal = maze.goal === maze.walls.length - 1 ? walls.length - 1 : nearest(maze.goal);
  if (start === goal) [start, goal] = [0, walls.length - 1];
  walls[start] = walls[goal] = 0;
  const breaks = maze.breaks === null ? null : Math.min(maze.breaks, mostBreaks({ rows, columns }));
  return { rows, columns, breaks, walls, start, goal };
}

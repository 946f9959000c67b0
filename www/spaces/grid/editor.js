import { clamp } from "../../clamp.js";
import { present } from "../../dom.js";
import { LONGEST_SIDE, mazeOf, mostBreaks, resized, sizeOf, textOf } from "./maze.js";

/** @import { Point } from "../../views/scene.js" */
/** @import { SiteSpace } from "../site-types.js" */

/** @typedef {import("./maze.js").Maze} Maze */

/** The keyboard's row and column, which outlast each edit. */
const cursor = [0, 0];

/** Moves an end onto a cell, which opens, unless the other end is there. @param {Maze} maze @param {"start" | "goal"} end @param {number} cell @returns {Maze} */
const withEnd = (maze, end, cell) =>
  cell === maze.start || cell === maze.goal
    ? maze
    : { ...maze, walls: maze.walls.with(cell, 0), [end]: cell };

/** Paints every cell on the way, since a quick stroke skips some. @param {Maze} maze @param {number} from @param {number} to @param {number} wall */
function paint({ walls, columns, start, goal }, from, to, wall) {
  let [row, column] = [Math.floor(from / columns), from % columns];
  const [down, right] = [Math.floor(to / columns) - row, (to % columns) - column];
  const steps = Math.max(Math.abs(down), Math.abs(right), 1);
  for (let step = 0; step <= steps; step++, row += down / steps, column += right / steps) {
    const cell = Math.round(row) * columns + Math.round(column);
    if (cell !== start && cell !== goal) walls[cell] = wall;
  }
}

/** @type {SiteSpace["editor"]} */
export function editor({
  problem,
  search: { input },
  t,
  edit,
  rewrite,
  drag,
  player,
  say,
  showCursor,
}) {
  const current = () => mazeOf(input);
  const { rows, columns, breaks } = sizeOf(input);
  const commit = (/** @type {Maze} */ maze) => edit(textOf(maze, problem));
  /** @param {Point} point */
  const cellAt = (point) => {
    const id = player.stateAt(point);
    return id === null || !player.run ? null : Math.floor(id / player.run.layers);
  };
  const clearWalls = () =>
    rewrite(textOf({ ...current(), walls: new Uint8Array(rows * columns) }, problem));
  const side = { least: 1, most: LONGEST_SIDE };

  return {
    numbers: present([
      {
        id: "rows",
        label: t.rows,
        value: rows,
        ...side,
        set: (/** @type {number} */ n) => commit(resized(current(), n, columns)),
      },
      {
        id: "columns",
        label: t.columns,
        value: columns,
        ...side,
        set: (/** @type {number} */ n) => commit(resized(current(), rows, n)),
      },
      breaks !== null && {
        id: "K",
        label: "K",
        value: breaks,
        least: 0,
        most: mostBreaks({ rows, columns }),
        set: (/** @type {number} */ n) => commit({ ...current(), breaks: n }),
      },
    ]),
    buttons: [{ label: t.clearWalls, press: clearWalls }],
    grab(point) {
      let last = cellAt(point);
      if (last === null) return null;
      const original = current();
      let maze = original;
      const end = last === maze.goal ? "goal" : last === maze.start ? "start" : null;
      const wall = 1 - maze.walls[last];
      const follow = (/** @type {Point} */ to) => {
        const cell = cellAt(to);
        // From the original, so that walls which an end only passes over stay.
        if (cell !== null && end) maze = withEnd(original, end, cell);
        else if (cell !== null) paint(maze, last ?? cell, cell, wall);
        last = cell;
      };
      const stroke = drag(follow, () => textOf(maze, problem));
      stroke.move(point);
      return stroke;
    },
    key(key, [down, right]) {
      const end = /** @type {const} */ ({ s: "start", e: "goal" })[key.toLowerCase()];
      if (!down && !right && !end && key !== " " && key !== "Enter") return false;
      [cursor[0], cursor[1]] = [
        clamp(cursor[0] + down, 0, rows - 1),
        clamp(cursor[1] + right, 0, columns - 1),
      ];
      const cell = cursor[0] * columns + cursor[1];
      let maze = current();
      if (end) maze = withEnd(maze, end, cell);
      else if (!down && !right) paint(maze, cell, cell, 1 - maze.walls[cell]);
      if (!down && !right) commit(maze);
      showCursor([...cursor]);
      player.reveal(cursor);
      const what =
        cell === maze.start
          ? t.start
          : cell === maze.goal
            ? t.goal
            : maze.walls[cell]
              ? t.legend.wall
              : t.open;
      say(`(${cursor.join(", ")}) ${what}`);
      return true;
    },
  };
}

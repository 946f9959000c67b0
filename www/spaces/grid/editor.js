import { isPreset } from "../../catalogue.js";
import { clamp } from "../../clamp.js";
import { present } from "../../dom.js";
import { blankOf, LONGEST_SIDE, MARK, mostBreaks, OPEN, resized, WALL } from "./maze.js";
import { isBoard, mazeOf, textOf } from "./text.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Words } from "../../locales/site.js" */
/** @import { Point } from "../../views/scene.js" */
/** @import { Bench, Editor, SiteSpace } from "../site-types.js" */
/** @import { Maze } from "./maze.js" */

/** What each letter places, by the kind of grid. @type {Record<string, Record<string, "start" | "goal" | "mark" | undefined>>} */
const PIECES = {
  ends: { s: "start", e: "goal" },
  board: { s: "start", e: "goal" },
  sources: { s: "mark" },
  fires: { s: "start", f: "mark" },
};

/** The keyboard's row and column, which outlast each edit. */
const cursor = [0, 0];
/** Whether a press places a source or a fire, and not a wall. */
let placesMarks = false;
/** An editor is made for each look at the toolbar, so the last grid is kept. @type {{ input: string, problem: Problem, maze: Maze } | undefined} */
let last;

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
const withCell = (maze, cell, kind) => ({ ...maze, cells: maze.cells.with(cell, kind) });

/** Puts an end or a mark on a cell, which opens, unless another is there. @param {Maze} maze @param {"start" | "goal" | "mark"} piece @param {number} cell @returns {Maze | null} */
function placed(maze, piece, cell) {
  if (piece !== "mark" && maze[piece] === cell) return maze;
  if (isTaken(maze, cell)) return null;
  return piece === "mark"
    ? withCell(maze, cell, MARK)
    : { ...withCell(maze, cell, OPEN), [piece]: cell };
}

/** Paints every cell on the way, since a quick stroke skips some. @param {Maze} maze @param {number} from @param {number} to @param {number} kind @param {Problem} problem */
function paint(maze, from, to, kind, problem) {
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

/** A spread keeps its last source. @param {Maze} maze @param {number} cell @param {Problem} problem */
function withoutMark(maze, cell, problem) {
  const changed = withCell(maze, cell, OPEN);
  return problem.content === "sources" && !changed.cells.includes(MARK) ? maze : changed;
}

/** What a cell holds, for a screen reader. @param {Maze} maze @param {number} cell @param {Problem} problem @param {Words} t */
function nameOf({ cells, start, goal }, cell, { content }, t) {
  const hasFires = content === "runner-and-fires";
  if (content === "land") return cells[cell] ? t.legend.water : t.grids.land;
  if (cells[cell] === WALL) return t.legend.wall;
  if (cells[cell] === MARK) return hasFires ? t.legend.fire : t.grids.source;
  if (cell === start) return hasFires ? t.legend.runner : t.start;
  return cell === goal ? t.goal : t.open;
}

/** @param {Bench} bench @param {Maze} maze @returns {Editor["numbers"]} */
function numbersOf({ problem, t, edit }, maze) {
  const { rows, columns, breaks } = maze;
  /** @param {number} down @param {number} across */
  function resize(down, across) {
    const changed = resized(maze, down, across, blankOf(problem.content));
    // A spread whose sources were all cropped away needs one.
    if (problem.content === "sources" && !changed.cells.includes(MARK)) changed.cells[0] = MARK;
    edit(textOf(changed, problem));
  }
  /** @param {string} id @param {string} label @param {number} value @param {(value: number) => void} set */
  const side = (id, label, value, set) => ({ id, label, value, least: 1, most: LONGEST_SIDE, set });
  if (problem.isSquare) return [side("rows", t.grids.side, rows, (n) => resize(n, n))];
  return present([
    side("rows", t.rows, rows, (n) => resize(n, columns)),
    side("columns", t.columns, columns, (n) => resize(rows, n)),
    breaks !== null && {
      id: "K",
      label: "K",
      value: breaks,
      least: 0,
      most: mostBreaks(maze),
      set: (/** @type {number} */ n) => edit(textOf({ ...maze, breaks: n }, problem)),
    },
  ]);
}

/** @param {Bench} bench @param {Maze} maze @returns {Editor["buttons"]} */
function buttonsOf({ problem, t, rewrite, refresh }, maze) {
  const kind = kindOfGrid(problem);
  const blank = blankOf(problem.content);
  function clear() {
    const cells = maze.cells.map((cell) => (cell === MARK ? cell : blank));
    rewrite(textOf({ ...maze, cells }, problem));
  }
  const brushes = kind === "sources" || kind === "fires" ? [t.grids.walls, t.grids[kind]] : [];
  return present([
    ...brushes.map((label, index) => ({
      label,
      isPressed: placesMarks === Boolean(index),
      press() {
        placesMarks = Boolean(index);
        refresh();
      },
    })),
    kind !== "board" && { label: kind === "land" ? t.grids.clearLand : t.clearWalls, press: clear },
  ]);
}

/** @type {SiteSpace["editor"]} */
export function editor(bench) {
  const { problem, search, t, edit, drag, player, say, showCursor } = bench;
  if (last?.input !== search.input || last.problem !== problem)
    last = { input: search.input, problem, maze: mazeOf(search.input, problem) };
  const original = last.maze;
  const { rows, columns, cells, start, goal } = original;
  const kind = kindOfGrid(problem);
  const hasMarks = kind === "sources" || kind === "fires";
  const copy = () => ({ ...original, cells: cells.slice() });
  /** @param {Point} point */
  const cellAt = (point) => {
    const id = player.stateAt(point);
    return id === null || !player.run ? null : Math.floor(id / player.run.layers);
  };

  /** @param {number} first */
  function stroke(first) {
    const maze = copy();
    /** @type {number | null} */
    let before = first;
    /** @param {Point} point */
    function follow(point) {
      const cell = cellAt(point);
      if (cell !== null) paint(maze, before ?? cell, cell, cells[first] ? OPEN : WALL, problem);
      before = cell;
    }
    return drag(follow, () => textOf(maze, problem));
  }

  /** @param {number} first @param {"start" | "goal" | "mark"} piece */
  function carry(first, piece) {
    const isLifted = cells[first] === MARK;
    // Each place is tried on this, so that walls which a piece only passes over stay.
    const under = isLifted ? withCell(original, first, OPEN) : original;
    let [maze, isTap] = [original, true];
    /** @param {Point} point */
    function follow(point) {
      const cell = cellAt(point);
      isTap &&= cell === first;
      if (cell !== null) maze = placed(under, piece, cell) ?? maze;
    }
    const carried = drag(follow, () => textOf(maze, problem));
    function end() {
      if (isTap && isLifted && placesMarks) maze = withoutMark(original, first, problem);
      carried.end();
    }
    return { ...carried, end };
  }

  return {
    numbers: numbersOf(bench, original),
    buttons: buttonsOf(bench, original),
    hint: kind === "ends" ? undefined : t.grids.hints[kind],
    grab(point) {
      const cell = cellAt(point);
      if (cell === null) return null;
      const end = kind === "corners" ? null : cell === goal ? "goal" : cell === start && "start";
      const piece = end || (hasMarks && (placesMarks || cells[cell] === MARK) && "mark");
      const gesture = piece ? carry(cell, piece) : kind === "board" ? null : stroke(cell);
      gesture?.move(point);
      return gesture;
    },
    key(key, [down, right]) {
      const piece = PIECES[kind]?.[key.toLowerCase()];
      const paints = (key === " " || key === "Enter") && kind !== "board";
      if (!down && !right && !piece && !paints) return false;
      [cursor[0], cursor[1]] = [
        clamp(cursor[0] + down, 0, rows - 1),
        clamp(cursor[1] + right, 0, columns - 1),
      ];
      const cell = cursor[0] * columns + cursor[1];
      let maze = paints ? copy() : original;
      if (paints) paint(maze, cell, cell, cells[cell] ? OPEN : WALL, problem);
      else if (piece === "mark" && cells[cell] === MARK) maze = withoutMark(maze, cell, problem);
      else if (piece) maze = placed(maze, piece, cell) ?? maze;
      if (maze !== original) edit(textOf(maze, problem));
      showCursor([...cursor]);
      player.reveal(cursor);
      say(`(${cursor.join(", ")}) ${nameOf(maze, cell, problem, t)}`);
      return true;
    },
  };
}

import { clamp } from "../../clamp.js";
import { present } from "../../dom.js";
import { blankOf, LONGEST_SIDE, MARK, mostBreaks, OPEN, resized, WALL } from "./maze.js";
import { kindOfGrid, paint, pieceAt, placed, strokeFrom, withCell } from "./strokes.js";
import { mazeOf, textOf } from "./text.js";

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
  const { rows, columns, cells } = original;
  const kind = kindOfGrid(problem);
  const hasMarks = kind === "sources" || kind === "fires";
  const copy = () => ({ ...original, cells: cells.slice() });
  /** @param {Point} point */
  const cellAt = (point) => {
    const id = player.stateAt(point);
    return id === null || !player.run ? null : Math.floor(id / player.run.layers);
  };

  return {
    numbers: numbersOf(bench, original),
    buttons: buttonsOf(bench, original),
    hint: kind === "ends" ? undefined : t.grids.hints[kind],
    grab(point) {
      const cell = cellAt(point);
      if (cell === null) return null;
      const piece = pieceAt(original, cell, problem) ?? (hasMarks && placesMarks ? "mark" : null);
      if (!piece && kind === "board") return null;
      const moveTo = strokeFrom(original, cell, piece, problem);
      let [maze, isTap] = [original, true];
      const gesture = drag(
        (to) => {
          isTap &&= cellAt(to) === cell;
          maze = moveTo(cellAt(to));
        },
        () => textOf(maze, problem),
      );
      gesture.move(point);
      function end() {
        if (cell !== null && isTap && placesMarks && cells[cell] === MARK)
          maze = withoutMark(original, cell, problem);
        gesture.end();
      }
      return { ...gesture, end };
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

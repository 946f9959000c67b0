// The part of one panel that is in sight, and how it is to be drawn.
import { clamp } from "../../clamp.js";
import { MERGED } from "../../engine/run.js";
import * as pen from "../../views/pen.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Box, Point, Scene } from "../../views/scene.js" */
/** @import { Panel } from "./layout.js" */

/** Gives the middle of a cell. @typedef {(row: number, column: number) => Point} Locator */
/** The route is a line over the cells, so their `facts` are never on it. @typedef {{ facts: Facts, place: number, centre: Point, isWall: boolean }} Cell */

/**
 * @typedef {object} Patch
 * @property {number[]} part Column, row, columns and rows.
 * @property {Box} box The panel's window.
 * @property {Box} shown Where the part lies.
 * @property {number} layer
 * @property {number} scale Pixels to a cell.
 * @property {Locator} pointOf
 * @property {Cell[] | null} cells Row by row, or null if there are too many to draw one by one.
 * @property {boolean} tiled Whether the cells are separate tiles, and not one field of colour.
 * @property {number} fontSize Of a cell's number, or 0 if it would not fit.
 * @property {boolean} numbered Whether every cell has its number.
 */

export const SMALLEST_TILE = 13;
const SMALLEST_TEXT = 12;
/** Up to this many cells are drawn one by one, however small. */
const FEW_CELLS = 3000;
/** A grid of more cells has numbers by default only when it is zoomed in to this scale. */
const [SMALL_GRID, CLOSE] = [200, 28];

/** @param {Scene} scene @param {number} scale */
function numberSize({ run, at }, scale) {
  const widest = pen.widthOf(run.problem.sweeps ? at.sources : at.deepest);
  const size = Math.min(clamp(scale * 0.36, SMALLEST_TEXT, 22), (scale - 2) / widest, scale - 2);
  return size < SMALLEST_TEXT ? 0 : size;
}

/** @param {Scene} scene @param {Panel} panel @param {number} scale @param {Locator} pointOf @returns {Patch} */
export function patchOf(scene, { box, layer, thumbnail }, scale, pointOf) {
  const { run, at } = scene;
  const [left, top] = pointOf(-0.5, -0.5);
  /** The first line in sight, and how many there are. @param {number} from @param {number} pixels @param {number} all */
  const inSight = (from, pixels, all) => {
    const first = clamp(Math.floor(from / scale + 1e-6), 0, all - 1);
    return [first, clamp(Math.ceil((from + pixels) / scale) - first, 1, all - first)];
  };
  const [column, columns] = inSight(box.x - left, box.width, run.columns);
  const [row, rows] = inSight(box.y - top, box.height, run.rows);
  const part = [column, row, columns, rows];
  const [x, y] = pointOf(row - 0.5, column - 0.5);
  const [count, all] = [columns * rows, run.columns * run.rows];

  const isClose = all <= SMALL_GRID || (count < all && scale >= CLOSE);
  const fontSize = thumbnail ? 0 : numberSize(scene, scale);
  const numbered = fontSize > 0 && scene.shows("numbers", isClose);
  const isFine = thumbnail || (scale < SMALLEST_TILE && (count > FEW_CELLS || scale < 3));
  const cells = isFine
    ? null
    : run.facts(at.step, [...part, columns, rows, layer]).map((facts, index) => {
        const [down, across] = [row + Math.floor(index / columns), column + (index % columns)];
        const place = down * run.columns + across;
        facts.onRoute = false;
        /** @type {Point} */
        const centre = [x + (across - column + 0.5) * scale, y + (down - row + 0.5) * scale];
        return { facts, place, centre, isWall: run.walls?.[place] === 1 };
      });
  const tiled = numbered || (!thumbnail && isClose && scale >= 20);
  const shown = { x, y, width: columns * scale, height: rows * scale };
  return { part, box, shown, layer, scale, pointOf, cells, tiled, fontSize, numbered };
}

/** The middle of a state's cell, in whichever layer. @param {Scene} scene @param {Patch} patch @param {number} id */
export function middleOf({ run }, { pointOf }, id) {
  const [row, column] = run.placeOf(id);
  return pointOf(row, column);
}

/** Whether a state belongs to this panel. @param {Scene} scene @param {Patch} patch @param {number} id */
export const holds = ({ run }, { layer }, id) => layer === MERGED || id % run.layers === layer;

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = ([x, y], to, share) => [x + (to[0] - x) * share, y + (to[1] - y) * share];

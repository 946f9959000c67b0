// Marks that lie over a grid: how far a sweep has read, the way off the grid, and the farthest cell.
import * as pen from "../../views/pen.js";
import { between } from "./patch.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Point, Scene } from "../../views/scene.js" */
/** @import { Locator } from "./patch.js" */

/** How far the arrow of a way out goes past the border, in pixels. */
export const OVERSHOOT = 18;

/** The share of a move off the grid that lies inside it. @param {Run} run @param {number[]} from @param {number[]} to */
export function shareInside({ rows, columns }, from, to) {
  const shares = [rows, columns].map((size, axis) => {
    const border = to[axis] < 0 ? -0.5 : to[axis] >= size ? size - 0.5 : null;
    return border === null ? 1 : (border - from[axis]) / (to[axis] - from[axis]);
  });
  return Math.min(...shares);
}

/** A line under all that the scan has read. On a step that moves it, the cells that it passes are tinted. @param {Scene} scene @param {Locator} pointOf */
export function drawScan(scene, pointOf) {
  const { run, at, context, palette, phase } = scene;
  const { rows, columns } = run;
  /** How many cells had been read when so many islands had been found. @param {number} islands */
  const readBy = (islands) => (islands ? (run.sourceOf(islands - 1) ?? 0) + 1 : 0);
  const ends = at.event?.kind === "done" && run.output !== null;
  const begins = at.step > 0 && run.find("start", at.step - 1, true) === at.step;
  const last = ends ? rows * columns : readBy(at.sources);
  const first = begins || ends ? readBy(at.sources - Number(begins)) : last;
  const read = Math.round(first + (last - first) * phase);
  if (!at.step || (ends && phase === 1)) return;

  /** The border after so many cells in reading order, from left to right. @param {number} cells */
  const after = (cells) => {
    const [row, column] = [
      Math.floor((cells - 1) / columns),
      ((cells + columns - 1) % columns) + 1,
    ];
    const corners = [
      [row + 1, 0],
      [row + 1, column],
      [row, column],
      [row, columns],
    ];
    return corners.map(([down, right]) => pointOf(Math.max(0, down) - 0.5, right - 0.5));
  };
  /** @param {Point[]} points */
  const trace = (points) => {
    for (const point of points) context.lineTo(...point);
  };
  context.beginPath();
  trace([...after(first), ...after(read).reverse()]);
  context.fillStyle = `${palette.accent}40`;
  if (!scene.fast) context.fill();
  // The line has no use along the grid's own top or right edge.
  const line = after(read).slice(0, read % columns === 0 ? 2 : read <= columns ? 3 : 4);
  pen.stroke(scene, palette.paper, 4.5, () => trace(line));
  pen.stroke(scene, palette.accent, 2.5, () => trace(line), [7, 4]);
}

/** The runner's last move, from the step that finds it on. @param {Scene} scene @param {Locator} pointOf @param {number} scale */
export function drawWayOut(scene, pointOf, scale) {
  const { run, at, context, palette } = scene;
  const [exit] = run.route;
  if (!at.recovered && at.current !== exit) return;
  const place = run.placeOf(exit);
  const target = run.movesFrom(exit).find(({ state }) => run.idOf(state) === null)?.state;
  if (!target) return;
  const [from, to] = [place, target].map(([row, column]) => pointOf(row, column));
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [x, y] = between(from, to, shareInside(run, place, target) + (OVERSHOOT - 3) / length);
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const arrow = () => {
    pen.segment(scene, between(from, to, (scale / 2 + 2) / length), [x, y]);
    context.moveTo(x - 10 * Math.cos(heading - 0.65), y - 10 * Math.sin(heading - 0.65));
    context.lineTo(x, y);
    context.lineTo(x - 10 * Math.cos(heading + 0.65), y - 10 * Math.sin(heading + 0.65));
  };
  pen.stroke(scene, palette.paper, 8, arrow);
  pen.stroke(scene, palette.route, 4, arrow);
}

/** Far out, one of the cells that give a spread its answer: the last to be visited. @param {Scene} scene @param {Locator} pointOf */
export function drawFarthest(scene, pointOf) {
  const { run, at, palette } = scene;
  if (at.event?.kind !== "done") return;
  const { current, value } = run.at(run.searchEnd);
  if (current === null || value !== run.answer[0]) return;
  const [row, column] = run.placeOf(current);
  const box = pen.around(pointOf(row, column), 13);
  pen.outline(scene, palette.paper, 6, box, 3);
  pen.outline(scene, palette.route, 3, box, 3);
}

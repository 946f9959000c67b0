// The inside of one panel of a grid whose walls can be broken, and the marks that every grid shares.
import { clamp } from "../../clamp.js";
import { MERGED, UNSEEN } from "../../engine/run.js";
import * as pen from "../../views/pen.js";

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {(row: number, column: number) => import("../../views/scene.js").Point} Locator */

/** Past this many corners a stroke costs more than a frame; the raster shows such a route. */
const MOST_CORNERS = 4000;

/** @param {Scene} scene @param {number[]} part @param {number} layer @param {Locator} pointOf @param {number} scale */
export function drawCells(scene, part, layer, pointOf, scale) {
  const { run, at, t } = scene;
  // A merged cell shows its earliest state, which need not be the one on the route.
  const routed = new Set(
    layer === MERGED
      ? run.route.subarray(0, Math.min(at.recovered, MOST_CORNERS)).map((id) => id / run.layers)
      : [],
  );
  const cells = run.facts(at.step, [...part, part[2], part[3], layer]).map((facts) => {
    const [row, column] = run.placeOf(facts.id);
    const cell = row * run.columns + column;
    facts.onRoute ||= routed.has(cell);
    return { facts, cell, centre: pointOf(row, column), isWall: run.walls?.[cell] === 1 };
  });
  const size = scale - (scale > 28 ? 3 : 1);
  const radius = scale > 20 ? Math.min(6, scale / 8) : 0;
  const walls = cells.filter(({ isWall }) => isWall);

  drawWalls(scene, walls, scale, size, radius);
  for (const { facts, centre, isWall } of cells) {
    // A broken wall keeps its rim.
    if (isWall && facts.status === UNSEEN) continue;
    pen.tile(scene, facts, pen.around(centre, isWall ? size * 0.72 : size), radius);
  }
  drawRoute(scene, layer, pointOf, Math.max(3, scale / 6));

  const fontSize = Math.min(clamp(scale * 0.42, 9, 19), (size * 0.8) / pen.widthOf(at.deepest));
  for (const { facts, cell, centre } of cells) {
    const colour = pen.coloursOf(scene, facts)[1];
    const reached = facts.status !== UNSEEN;
    if (reached && fontSize >= 8)
      pen.text(scene, facts.value, centre, { size: fontSize, colour, bold: true });
    const isStart = facts.id === run.start;
    if (!isStart && cell !== run.goal) continue;
    if (scale >= 44) {
      const y = centre[1] + (reached ? size * 0.33 : 0);
      pen.text(scene, isStart ? t.start : t.goal, [centre[0], y], {
        size: reached ? 10 : 12,
        colour,
      });
    } else if (reached && scale >= 20) {
      pen.text(scene, isStart ? "S" : "E", [centre[0] - size * 0.33, centre[1] - size * 0.3], {
        size: 8,
        colour,
      });
    } else if (!reached) {
      pen.text(scene, isStart ? "S" : "E", centre, { size: scale / 2, colour, bold: true });
    }
  }
}

/** @param {Scene} scene @param {{ centre: import("../../views/scene.js").Point }[]} walls @param {number} scale @param {number} size @param {number} radius */
export function drawWalls(scene, walls, scale, size, radius) {
  const { palette } = scene;
  for (const { centre } of walls) pen.fill(scene, palette.wall, pen.around(centre, size), radius);
  if (scale <= 20) return;
  pen.stroke(scene, palette.hatch, 1, () => {
    for (const { centre } of walls) traceBricks(scene, pen.around(centre, size));
  });
}

/** @param {Scene} scene @param {import("../../views/scene.js").Box} box */
function traceBricks(scene, { x, y, width, height }) {
  for (let course = 0; course < 3; course++) {
    const top = y + (course * height) / 3;
    if (course) pen.segment(scene, [x + 1, top], [x + width - 1, top]);
    for (const joint of course === 1 ? [0.25, 0.75] : [0.5]) {
      pen.segment(scene, [x + width * joint, top + 1], [x + width * joint, top + height / 3 - 1]);
    }
  }
}

/** The part of the route, so far, that lies in a layer. @param {Scene} scene @param {number} layer @param {Locator} pointOf @param {number} width */
export function drawRoute(scene, layer, pointOf, width) {
  const { run, at, context } = scene;
  const { route, layers } = run;
  const shows = (/** @type {number} */ index) =>
    index >= 0 && index < at.recovered && (layer === MERGED || route[index] % layers === layer);
  const columnOf = (/** @type {number} */ index) => Math.floor(route[index] / layers) % run.columns;
  /** @type {[number, boolean][]} */
  const corners = [];
  for (let index = 0; index < at.recovered && corners.length <= MOST_CORNERS; index++) {
    if (!shows(index)) continue;
    const joined = shows(index - 1);
    const straight =
      route[index] - route[index - 1] === route[index + 1] - route[index] &&
      2 * columnOf(index) === columnOf(index - 1) + columnOf(index + 1);
    if (!(joined && straight && shows(index + 1))) corners.push([route[index], joined]);
  }
  if (corners.length > MOST_CORNERS) return;
  pen.stroke(scene, scene.palette.route, width, () => {
    for (const [id, joined] of corners) {
      const [row, column] = run.placeOf(id);
      context[joined ? "lineTo" : "moveTo"](...pointOf(row, column));
    }
  });
}

/** Far out, the queue is a line thinner than a pixel, so it is drawn again, wider. @param {Scene} scene @param {number} layer @param {Locator} pointOf */
export function drawWavefront({ run, at, context, palette }, layer, pointOf) {
  context.fillStyle = palette.waiting;
  for (const id of run.wavefront(at.step, layer === MERGED || run.layers === 1 ? 900 : 3000)) {
    const [row, column, itsLayer] = run.placeOf(id);
    if (layer !== MERGED && itsLayer !== layer) continue;
    const [x, y] = pointOf(row, column);
    context.fillRect(x - 1.5, y - 1.5, 3, 3);
  }
}

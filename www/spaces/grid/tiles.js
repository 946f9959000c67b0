// A grid seen closely, as separate tiles: bricks, water, flames and the states' own marks.
import { CURRENT, UNSEEN, VISITED, WAITING } from "../../engine/run.js";
import { mix } from "../../views/palette.js";
import * as pen from "../../views/pen.js";
import { colourOfWave, hasWaves } from "./waves.js";

/** @import { Box, Point, Scene } from "../../views/scene.js" */
/** @import { Cell, Patch } from "./patch.js" */

/** A smaller cell has no room for a flame beside its number. */
const SMALLEST_WITH_FLAME = 26;

/** @param {Scene} scene @param {Cell[]} walls @param {number} scale @param {number} size @param {number} radius */
function drawWalls(scene, walls, scale, size, radius) {
  const { palette } = scene;
  for (const { centre } of walls) pen.fill(scene, palette.wall, pen.around(centre, size), radius);
  if (scale <= 20) return;
  pen.stroke(scene, palette.hatch, 1, () => {
    for (const { centre } of walls) traceBricks(scene, pen.around(centre, size));
  });
  // Only a rim is left of a broken wall, and on a dark page that would be lost.
  for (const { centre, facts } of walls)
    if (facts.status !== UNSEEN)
      pen.outline(scene, palette.wallEdge, 1.25, pen.around(centre, size - 1), radius);
}

/** @param {Scene} scene @param {Box} box */
function traceBricks(scene, { x, y, width, height }) {
  for (let course = 0; course < 3; course++) {
    const top = y + (course * height) / 3;
    if (course) pen.segment(scene, [x + 1, top], [x + width - 1, top]);
    for (const joint of course === 1 ? [0.25, 0.75] : [0.5]) {
      pen.segment(scene, [x + width * joint, top + 1], [x + width * joint, top + height / 3 - 1]);
    }
  }
}

/** @param {Scene} scene @param {Cell[]} cells @param {number} scale @param {number} radius */
function drawSea(scene, cells, scale, radius) {
  const { context, palette } = scene;
  const [[left, top], [right, bottom]] = [cells[0].centre, cells[cells.length - 1].centre];
  const middles = { x: left, y: top, width: right - left, height: bottom - top };
  pen.fill(scene, palette.water, pen.grow(middles, scale / 2), radius);
  const crest = scale / 9;
  pen.stroke(scene, palette.ripple, scale > 40 ? 1.5 : 1, () => {
    for (const { centre, isWall } of scale > 20 ? cells : []) {
      if (!isWall) continue;
      const [x, y] = centre;
      context.moveTo(x - 2 * crest, y);
      context.quadraticCurveTo(x - crest, y - crest, x, y);
      context.quadraticCurveTo(x + crest, y + crest, x + 2 * crest, y);
    }
  });
  // These touch one another, so that an island reads as one piece with a shore.
  const shore = mix(palette.land, palette.ink, 0.2);
  for (const { centre, isWall } of cells)
    if (!isWall) pen.fill(scene, shore, pen.around(centre, scale + 1), radius);
}

/** @param {Scene} scene @param {Point} foot @param {number} height @param {string} colour */
function drawFlame({ context }, [x, y], height, colour) {
  const unit = height / 10;
  /** @param {number[]} numbers Of a curve, in tenths of the height. */
  const curve = (...numbers) => {
    const [a, b, c, d, e, f] = numbers.map((number, index) => (index % 2 ? y : x) + number * unit);
    context.bezierCurveTo(a, b, c, d, e, f);
  };
  context.beginPath();
  context.moveTo(x, y);
  curve(-4, 0, -4.5, -4, -2.5, -6.5);
  curve(-2.3, -5.5, -1.8, -5, -1.2, -4.7);
  curve(-1.5, -7, -0.5, -9, 1, -10);
  curve(1, -7, 7, -1, 0, 0);
  context.fillStyle = colour;
  context.fill();
}

/** @param {Scene} scene @param {Cell} cell @param {number} size @param {number} radius */
function drawTile(scene, { facts, centre }, size, radius) {
  const { context, run, at, palette } = scene;
  const { status, wave } = facts;
  const { content, prints } = run.problem;
  const box = pen.around(centre, size);
  if (status === UNSEEN && content === "land") return pen.fill(scene, palette.land, box, radius);
  if (status === UNSEEN || !hasWaves(run.problem)) return pen.tile(scene, facts, box, radius);

  const colour = colourOfWave(scene, wave);
  if (status === VISITED) pen.fill(scene, colour, box, radius);
  else pen.tile(scene, facts, box, radius);
  const [right, bottom] = [box.x + size, box.y + size];
  if (content === "runner-and-fires" && wave && size >= SMALLEST_WITH_FLAME) {
    const ink = status === CURRENT ? palette.onStrong : palette.flame;
    drawFlame(scene, [right - size * 0.17, bottom - size * 0.07], size * 0.33, ink);
  } else if (status === WAITING && content !== "land") {
    // A cell that waits keeps the queue's colour, and shows its wave's in a corner.
    context.beginPath();
    context.moveTo(right - 1.5, bottom - 1.5);
    context.lineTo(right - 1.5, bottom - size * 0.42);
    context.lineTo(right - size * 0.42, bottom - 1.5);
    context.fillStyle = colour;
    context.fill();
  }
  if (prints === "farthest" && at.event?.kind === "done" && facts.value === run.answer[0]) {
    pen.outline(scene, palette.paper, 5, pen.grow(box, -2), radius);
    pen.outline(scene, palette.route, 3, pen.grow(box, -1), radius);
  }
}

/** @param {Scene} scene @param {Patch} patch */
export function drawTiles(scene, patch) {
  const [cells, { scale }] = [patch.cells ?? [], patch];
  const size = scale - (scale > 28 ? 3 : 1);
  const radius = scale > 20 ? Math.min(6, scale / 8) : 0;
  if (scene.run.problem.content === "land") drawSea(scene, cells, scale, radius);
  else
    drawWalls(
      scene,
      cells.filter(({ isWall }) => isWall),
      scale,
      size,
      radius,
    );
  for (const cell of cells) {
    if (!cell.isWall) drawTile(scene, cell, size, radius);
    // A broken wall keeps its rim.
    else if (cell.facts.status !== UNSEEN) drawTile(scene, cell, size * 0.72, radius);
  }
}

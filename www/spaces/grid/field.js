// A grid whose walls are solid, seen closely: a maze, the waves of many sources, or islands.
import { clamp } from "../../clamp.js";
import { CURRENT, UNSEEN, VISITED, WAITING } from "../../engine/run.js";
import { mix } from "../../views/palette.js";
import * as pen from "../../views/pen.js";
import { drawRoute, drawWalls } from "./cells.js";
import { hasWaves, placeOfWave } from "./waves.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Point, Scene } from "../../views/scene.js" */
/** @import { Locator } from "./cells.js" */

/** @typedef {{ facts: Facts, centre: Point, isWall: boolean }} Cell */

const SMALLEST_TEXT = 12;
/** A smaller cell has no room for a flame beside its number. */
const SMALLEST_WITH_FLAME = 26;

/** @param {Scene} scene @param {Facts} facts */
const numberOf = ({ run }, { wave, value }) => (run.problem.sweeps ? wave + 1 : value);

/** @param {Scene} scene @param {number} wave */
export const colourOfWave = ({ run, palette: { waves } }, wave) =>
  waves[placeOfWave(run, wave) % waves.length];

/** The size of the numbers in cells of a size, or 0 if they do not fit. @param {Scene} scene @param {number} scale */
export function numberSize({ run, at }, scale) {
  const widest = pen.widthOf(run.problem.sweeps ? at.sources : at.deepest);
  const size = Math.min(clamp(scale * 0.42, SMALLEST_TEXT, 19), (scale - 3) / widest, scale - 3);
  return size < SMALLEST_TEXT ? 0 : size;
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

/** A line between each two neighbours that different waves have reached. @param {Scene} scene @param {Cell[]} cells @param {number} columns @param {number} scale */
function drawBorders(scene, cells, columns, scale) {
  const half = scale / 2;
  pen.stroke(scene, scene.palette.ink, scale > 28 ? 2.5 : 1.5, () => {
    for (const [index, { facts, centre }] of cells.entries()) {
      const [x, y] = [centre[0] - half, centre[1] - half];
      /** @param {Cell | undefined} other */
      const differs = (other) =>
        other && other.facts.wave !== facts.wave && Math.min(other.facts.wave, facts.wave) >= 0;
      if (index % columns && differs(cells[index - 1])) pen.segment(scene, [x, y], [x, y + scale]);
      if (differs(cells[index - columns])) pen.segment(scene, [x, y], [x + scale, y]);
    }
  });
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
  const { status, onRoute, wave } = facts;
  const { content, prints } = run.problem;
  const box = pen.around(centre, size);
  if (status === UNSEEN && content === "land") return pen.fill(scene, palette.land, box, radius);
  if (status === UNSEEN || onRoute || !hasWaves(run.problem))
    return pen.tile(scene, facts, box, radius);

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

/** The calls that have not returned, as a thread from the start to the current cell. @param {Scene} scene @param {Cell[]} cells @param {Locator} pointOf @param {number} size */
function drawCalls(scene, cells, pointOf, size) {
  const { run, palette } = scene;
  pen.stroke(scene, palette.waitingEdge, clamp(size / 8, 2, 6), () => {
    for (const { facts, centre } of cells) {
      if (facts.parent === null || facts.onRoute || facts.status === VISITED) continue;
      const [row, column] = run.placeOf(facts.parent);
      const from = pointOf(row, column);
      // It stops short of the numbers.
      const share = (size * 0.46) / Math.hypot(centre[0] - from[0], centre[1] - from[1]);
      pen.segment(scene, between(from, centre, share), between(centre, from, share));
    }
  });
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = ([x, y], to, share) => [x + (to[0] - x) * share, y + (to[1] - y) * share];

/** @param {Scene} scene @param {number[]} part @param {Locator} pointOf @param {number} scale */
export function drawField(scene, part, pointOf, scale) {
  const { run, at } = scene;
  const cells = run.facts(at.step, [...part, part[2], part[3], 0]).map((facts) => {
    const [row, column] = run.placeOf(facts.id);
    return { facts, centre: pointOf(row, column), isWall: run.isWall(facts.id) };
  });
  const size = scale - (scale > 28 ? 3 : 1);
  const radius = scale > 20 ? Math.min(6, scale / 8) : 0;
  const fontSize = numberSize(scene, scale);
  /** @param {Cell[]} some */
  const drawCells = (some) => {
    for (const cell of some) drawTile(scene, cell, size, radius);
    for (const { facts, centre } of fontSize ? some : []) {
      if (facts.status === UNSEEN) continue;
      const style = { size: fontSize, colour: pen.coloursOf(scene, facts)[1], bold: true };
      pen.text(scene, numberOf(scene, facts), centre, style);
    }
  };

  if (run.problem.content === "land") drawSea(scene, cells, scale, radius);
  else
    drawWalls(
      scene,
      cells.filter(({ isWall }) => isWall),
      scale,
      size,
      radius,
    );
  drawCells(cells.filter(({ facts, isWall }) => !isWall && !facts.onRoute));
  drawBorders(scene, cells, part[2], scale);
  // A knight's route passes over other cells, and goes under only its own.
  drawRoute(scene, 0, pointOf, Math.max(3, scale / 8));
  drawCells(cells.filter(({ facts }) => facts.onRoute));
  if (run.problem.frontier === "stack") drawCalls(scene, cells, pointOf, size);
}

// The layers that lie over a grid's cells: contour lines, the tree, arrows to parents, and numbers.
import { clamp } from "../../clamp.js";
import { UNSEEN, VISITED } from "../../engine/run.js";
import * as pen from "../../views/pen.js";
import { between, holds, middleOf } from "./patch.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Point, Scene } from "../../views/scene.js" */
/** @import { Cell, Patch } from "./patch.js" */
/** @import { Route } from "./route.js" */

/** The least pixels between two contours, along a route. */
const CONTOUR_GAP = 48;
const [MOST_CONTOURS, MOST_TERRACES] = [40, 10];
const SMALLEST_WITH_ARROW = 9;

/** The values from one contour to the next, or 0 if there are to be none. @param {Scene} scene @param {Patch} patch */
export function contourInterval({ run, shows }, { scale, tiled, cells }) {
  const { sweeps, zeroOne, frontier } = run.problem;
  if (sweeps) return 0;
  const isSmooth = run.moves.every(({ down, right }) => Math.hypot(down, right) < 2);
  if (!shows("contours", !tiled && isSmooth && (zeroOne || frontier === "queue"))) return 0;
  // The whole search's depth keeps the contours in place as it plays.
  const { deepest } = run.at(run.length);
  const least = Math.max(
    zeroOne ? 1 : CONTOUR_GAP / scale,
    tiled ? 1 : deepest / (cells ? MOST_CONTOURS : MOST_TERRACES),
  );
  return roundUp(least);
}

/** The first of 1, 2, 5, 10, 20 and so on that is not less. @param {number} least */
export function roundUp(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/**
 * A line between each two neighbours that differ, drawn corner by corner.
 * @param {Scene} scene @param {Patch} patch @param {(a: Facts, b: Facts) => boolean} differ Of two that have been reached.
 * @param {boolean} [cutsCorners] Whether a staircase becomes a diagonal.
 */
export function traceBorders(
  scene,
  { cells, part: [, , columns, rows], scale, shown },
  differ,
  cutsCorners,
) {
  /** @param {number} row @param {number} column */
  const factsAt = (row, column) =>
    column >= 0 && column < columns ? cells?.[row * columns + column]?.facts : undefined;
  /** @param {Facts | undefined} a @param {Facts | undefined} b */
  const apart = (a, b) => a?.status && b?.status && differ(a, b);
  const half = scale / 2;
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [a, b] = [factsAt(row - 1, column - 1), factsAt(row - 1, column)];
      const [c, d] = [factsAt(row, column - 1), factsAt(row, column)];
      const [x, y] = [shown.x + column * scale, shown.y + row * scale];
      /** @type {Point[]} */
      const ends = [];
      if (apart(a, b)) ends.push([x, y - half]);
      if (apart(c, d)) ends.push([x, y + half]);
      if (apart(a, c)) ends.push([x - half, y]);
      if (apart(b, d)) ends.push([x + half, y]);
      if (cutsCorners && ends.length === 2) pen.segment(scene, ends[0], ends[1]);
      else for (const end of ends) pen.segment(scene, [x, y], end);
    }
  }
}

/** @param {Scene} scene @param {Patch} patch @param {number} interval */
export function drawContours(scene, patch, interval) {
  const { palette, run } = scene;
  const { tiled, scale } = patch;
  const bandOf = (/** @type {Facts} */ { value }) => Math.floor(value / interval);
  pen.stroke(scene, `${palette.ink}${tiled ? "c0" : "80"}`, tiled ? 2 : scale < 10 ? 1 : 1.25, () =>
    traceBorders(
      scene,
      patch,
      (a, b) => bandOf(a) !== bandOf(b) && (a.wave === b.wave || run.problem.content === "sources"),
      !tiled && !run.problem.zeroOne,
    ),
  );
}

/** For each cell that has a parent: its middle, the parent's, and the share of the way that so many pixels are. @param {Scene} scene @param {Patch} patch @param {(cell: Cell) => boolean} chosen @param {(from: Point, to: Point, pixel: number, cell: Cell) => void} trace */
function eachLink(scene, patch, chosen, trace) {
  for (const cell of patch.cells ?? []) {
    const { centre, facts } = cell;
    if (facts.parent === null || !chosen(cell)) continue;
    const to = middleOf(scene, patch, facts.parent);
    trace(centre, to, 1 / Math.hypot(to[0] - centre[0], to[1] - centre[1]), cell);
  }
}

/** A line from each cell to its parent. One that breaks a wall is dashed. @param {Scene} scene @param {Patch} patch */
export function drawTree(scene, patch) {
  const { palette, run } = scene;
  const { scale, numbered, fontSize } = patch;
  const gap = numbered ? Math.min(fontSize * 0.9, scale * 0.42) : 0;
  /** @param {string} colour @param {number} width @param {(cell: Cell) => boolean} chosen @param {number[]} [dash] */
  const links = (colour, width, chosen, dash) => {
    /** @type {Parameters<typeof eachLink>[3]} */
    const link = (from, to, pixel) =>
      pen.segment(scene, between(from, to, gap * pixel), between(to, from, gap * pixel));
    pen.stroke(scene, colour, width, () => eachLink(scene, patch, chosen, link), dash);
  };
  if (scene.shows("tree", false)) {
    const width = clamp(scale / 16, 1, 2.5);
    links(`${palette.ink}b0`, width, ({ isWall }) => !isWall);
    links(palette.rejected, width + 0.5, ({ isWall }) => isWall, [4, 3]);
  }
  // The calls that have not returned are a thread from the start to the current cell.
  if (run.problem.frontier === "calls")
    links(palette.waitingEdge, clamp(scale / 9, 1.5, 6), ({ facts }) => facts.status !== VISITED);
}

/** The colour of the route that passes each cell. @param {Scene} scene @param {Patch} patch @param {Route[]} routes */
function routedCells(scene, patch, routes) {
  const { run } = scene;
  /** @type {Map<number, string>} */
  const colours = new Map();
  for (const { states, colour } of routes)
    for (const id of states)
      if (holds(scene, patch, id)) colours.set(Math.floor(id / run.layers), colour);
  return colours;
}

/** An arrow in each cell, towards its parent. Beside a number there is room only for its head. @param {Scene} scene @param {Patch} patch @param {Route[]} routes */
export function drawArrows(scene, patch, routes) {
  const { context, palette } = scene;
  const { scale, numbered } = patch;
  if (scale < SMALLEST_WITH_ARROW || !scene.shows("arrows", false)) return;
  const routed = routedCells(scene, patch, routes);
  const head = clamp(scale * (numbered ? 0.1 : 0.17), 2.5, 9);
  const reach = numbered ? scale / 2 - (scale > 28 ? 4 : 1) : Math.min(scale * 0.27, 16);
  /** @type {Parameters<typeof eachLink>[3]} */
  const arrow = (from, to, pixel, { isWall }) => {
    // On a broken wall it stays inside the rim.
    const [x, y] = between(from, to, reach * pixel * (isWall && numbered ? 0.74 : 1));
    const [right, down] = [0, 1].map((axis) => (to[axis] - from[axis]) * pixel * head);
    if (!numbered) pen.segment(scene, between(from, to, -reach * pixel), [x, y]);
    context.moveTo(x - right - down * 0.8, y - down + right * 0.8);
    context.lineTo(x, y);
    context.lineTo(x - right + down * 0.8, y - down - right * 0.8);
  };
  /** The colour of text on a cell suits an arrow too. @param {Cell} cell */
  const inkOf = ({ facts }) =>
    facts.status === VISITED ? palette.ink : pen.coloursOf(scene, facts)[1];
  for (const ink of new Set([palette.ink, palette.onWaiting, palette.onStrong]))
    pen.stroke(scene, `${ink}c8`, clamp(scale / 22, 1, 2), () =>
      eachLink(scene, patch, (cell) => inkOf(cell) === ink && !routed.has(cell.place), arrow),
    );
}

/** Each cell's number. On a route it is a bead on the line. @param {Scene} scene @param {Patch} patch @param {Route[]} routes */
export function drawNumbers(scene, patch, routes) {
  const { run, palette } = scene;
  const { fontSize: size, scale } = patch;
  const beads = routedCells(scene, patch, routes);
  // The ends are the boldest beads.
  if (run.goal !== null) beads.set(run.goal, palette.ink);
  if (run.goal !== null && holds(scene, patch, run.start))
    beads.set(run.start / run.layers, palette.ink);
  for (const { facts, place, centre, isWall } of patch.cells ?? []) {
    if (facts.status === UNSEEN) {
      if (isWall && run.problem.zeroOne && scale >= 24) {
        pen.fill(scene, palette.wall, pen.around(centre, 22, 16), 3);
        pen.text(scene, "+1", centre, { colour: palette.onWall });
      }
      continue;
    }
    const [bead, number] = [beads.get(place), run.problem.sweeps ? facts.wave + 1 : facts.value];
    if (bead) {
      const height = Math.min(size * 1.65, scale - 2);
      const width = clamp(pen.widthOf(number) * size + 10, height, scale - 1);
      pen.fill(scene, bead, pen.around(centre, width, height), scale < 24 ? 5 : height);
    }
    const colour = bead ? palette.onStrong : pen.coloursOf(scene, facts)[1];
    pen.text(scene, number, centre, {
      size,
      colour,
      bold: Boolean(bead) || facts.status !== VISITED,
    });
  }
}

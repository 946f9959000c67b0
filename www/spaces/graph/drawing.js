// A small graph as points and curves: as it is laid out, or in the levels of its search.
import { clamp } from "../../clamp.js";
import { finish, finishInSlices } from "../../slices.js";
import { emsOf, shortened } from "../../views/names.js";
import { placeOn } from "./geometry.js";
import { layOut } from "./layout.js";
import { readPositions } from "./positions.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Point } from "../../views/scene.js" */

/** @typedef {NonNullable<Run["graph"]>} Graph */
/** `fan` sets an edge apart from the others between its ends, or a loop from the other loops. @typedef {{ from: number, to: number, fan: number }} Edge */
/** The place of each vertex, and the bend of each edge. @typedef {{ points: Point[], bends: number[] }} Shape */
/** `edgeAt` has the edge for each entry of the adjacency lists. @typedef {Shape & { names: string[], stretch: number, edges: Edge[], edgeAt: number[] }} Drawing */

export const [MOST_VERTICES, MOST_ENTRIES] = [300, 3000];
/** Among more vertices than this, an edge cannot miss them all. */
const MOST_TO_AVOID = 60;
const [FAN, CLEARANCE] = [0.36, 0.36];
const DETOURS = [0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.8, -1.8];
const MOST_KEPT = 8;

/** @param {Run} run */
export const graphOf = (run) => /** @type {Graph} */ (run.graph);

/** Whether each vertex and edge can be drawn. @param {Run} run */
export const isSmall = (run) =>
  run.columns <= MOST_VERTICES && graphOf(run).neighbours.length <= MOST_ENTRIES;

/** @type {WeakMap<Run, Int32Array>} */
const finalArrivals = new WeakMap();

/** As `Run.arrivals`, kept once they can change no more. @param {Run} run */
export function arrivalsOf(run) {
  const arrivals = finalArrivals.get(run) ?? run.arrivals();
  if (run.complete) finalArrivals.set(run, arrivals);
  return arrivals;
}

/** @param {Run} run */
export const namesOf = (run) => Array.from({ length: run.columns }, (_, id) => run.nameOf([id]));

/** How far a drawing is stretched sideways to make room for its names. @param {string[]} names */
const stretchFor = (names) => Math.max(1, ...names.map((name) => 0.5 + emsOf(shortened(name)) / 7));

/** An edge that is not directed is in two lists, or twice in one if it is a loop. @param {Graph} graph */
function edgesOf({ neighbours, starts, directed }) {
  /** @type {Edge[]} */
  const edges = [];
  /** The edges between each two vertices. @type {Map<string, number[]>} */
  const bundles = new Map();
  const edgeAt = [];
  for (let from = 0; from + 1 < starts.length; from++) {
    const list = neighbours.subarray(starts[from], starts[from + 1]);
    /** @type {number[]} */
    const met = [];
    for (const to of list) {
      met[to] = (met[to] ?? -1) + 1;
      const key = `${Math.min(from, to)} ${Math.max(from, to)}`;
      const bundle = bundles.get(key) ?? [];
      bundles.set(key, bundle);
      const copy = directed ? bundle.length : from === to ? met[to] >> 1 : met[to];
      bundle[copy] ??= edges.push({ from, to, fan: copy }) - 1;
      edgeAt.push(bundle[copy]);
    }
  }
  for (const bundle of bundles.values()) {
    for (const edge of bundle.map((index) => edges[index])) {
      const middle = (bundle.length - 1) / 2;
      const side = Math.sign(edge.to - edge.from) * Math.min(1, 2 / middle);
      if (edge.from !== edge.to) edge.fan = (edge.fan - middle) * side;
    }
  }
  return { edges, edgeAt };
}

/** Bends each edge as little as it takes to miss the vertices in its way. @param {Edge[]} edges @param {Point[]} points @returns {Shape} */
function shapeOf(edges, points) {
  const bends = edges.map(({ from, to, fan }) => {
    if (points.length > MOST_TO_AVOID) return fan * FAN;
    const inTheWay = points
      .map((point) => placeOn(points[from], points[to], point))
      .filter(({ along }) => along > 0.05 && along < 0.95);
    const gaps = DETOURS.map((bend) =>
      Math.min(
        CLEARANCE,
        ...inTheWay.map(({ along, aside }) => Math.abs(aside - 2 * along * (1 - along) * bend)),
      ),
    );
    return DETOURS[gaps.indexOf(Math.max(...gaps))] + fan * FAN;
  });
  return { points, bends };
}

/** The latest layouts, so that a rival, an export or another start needs none of its own. @type {Map<string, Point[]>} */
const layouts = new Map();
/** @type {WeakMap<Run, Drawing>} */
const drawings = new WeakMap();

/** @param {Run} run @returns {Generator<void, Drawing>} */
function* draw(run) {
  const { positions } = run;
  const kept = drawings.get(run);
  if (kept) return kept;
  const [names, { edges, edgeAt }] = [namesOf(run), edgesOf(graphOf(run))];
  // Sorted, so that the order of the neighbours does not move a vertex.
  const pairs = edges
    .map(({ from, to }) => /** @type {Point} */ (from < to ? [from, to] : [to, from]))
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const stretch = stretchFor(names);
  const key = JSON.stringify([names, pairs, positions]);
  const points =
    layouts.get(key) ?? (yield* layOut(pairs, readPositions(positions, names), stretch));
  layouts.set(key, points);
  if (layouts.size > MOST_KEPT) layouts.delete([...layouts.keys()][0]);
  const drawing = { names, stretch, edges, edgeAt, ...shapeOf(edges, points) };
  drawings.set(run, drawing);
  return drawing;
}

/** @param {Run} run Of a small graph. */
export const drawingOf = (run) => finish(draw(run));

/** Does the slow part of `drawingOf` without holding up the page. @param {Run} run @param {() => boolean} isAbandoned */
export async function prepare(run, isAbandoned) {
  if (isSmall(run)) await finishInSlices(draw(run), isAbandoned);
}

/**
 * The search's tree: a row for each level, with each parent over its children. The vertices that
 * are never reached have a last row.
 * @param {Run} run @param {Drawing} drawing
 */
export function levelsOf(run, { names, edges, stretch }) {
  const arrivals = arrivalsOf(run);
  const children = names.map(() => /** @type {number[]} */ ([]));
  const [levels, columns] = [names.map(() => -1), names.map(() => 0)];
  /** @type {number[]} */
  const roots = [];
  for (let at = 0; at < arrivals.length; at += 4) {
    const [id, value, parent] = arrivals.subarray(at);
    levels[id] = value;
    (parent < 0 ? roots : children[parent]).push(id);
  }
  let leaves = 0;
  /** @param {number} id @returns {number} */
  const place = (id) => {
    const below = children[id].map(place);
    columns[id] = below.length ? (below[0] + below[below.length - 1]) / 2 : leaves++;
    return columns[id];
  };
  for (const root of roots) place(root);
  const reached = Math.max(...levels) + 1;
  const rest = [...names.keys()].filter((id) => levels[id] < 0);
  const perRow = Math.max(leaves, Math.ceil(Math.sqrt(4 * rest.length)));
  const indent = (leaves - Math.min(perRow, rest.length)) / 2;
  for (const [index, id] of rest.entries())
    [columns[id], levels[id]] = [indent + (index % perRow), reached + Math.floor(index / perRow)];
  const across = stretch * clamp(reached / (leaves || 1), 0.8, 2);
  const down = Math.max(0.8, (across * leaves) / (3 * Math.max(2, reached)));
  /** @type {Point[]} */
  const points = names.map((_, id) => [columns[id] * across, levels[id] * down]);
  return { ...shapeOf(edges, points), down, reached, hasRest: rest.length > 0 };
}

// Where a graph's vertices go. An edge is about one unit long, and the same graph always gets the
// same places. The functions are generators, which yield wherever the page may take a turn.
import { forceCollide, forceLink, forceSimulation } from "d3-force";
import { clamp } from "../../clamp.js";
import { seeded } from "../../random.js";
import { boundsOf, distance, placeOn, toward } from "./geometry.js";

/** @import { Point } from "../../views/scene.js" */
/** @typedef {{ x: number, y: number, fx?: number, fy?: number }} Node */
/** @typedef {[number, number]} Pair */

const TICKS = 80;
/** No two vertices come nearer than this. */
const ROOM = 0.76;
/** Two vertices this near on an axis are meant to be in line. */
const NEARLY = 0.2;
/** The width to the height of a pleasant drawing. */
const ASPECT = 1.6;

/** The vertices that can be reached from one, each with how many edges away it is. @param {number[][]} lists @param {number} source */
function hopsFrom(lists, source) {
  const hops = new Map([[source, 0]]);
  for (const [vertex, count] of hops)
    for (const next of lists[vertex]) if (!hops.has(next)) hops.set(next, count + 1);
  return hops;
}

/** @param {Node[]} nodes @param {Record<string, import("d3-force").Force<Node, undefined>>} forces @returns {Generator<void, Point[]>} */
function* settle(nodes, forces) {
  const simulation = forceSimulation(nodes).stop();
  simulation.alphaDecay(1 - 0.02 ** (1 / TICKS));
  for (const [name, force] of Object.entries(forces)) {
    simulation.force(name, force);
    yield;
  }
  for (let tick = 0; tick < 1.5 * TICKS; tick++) {
    // Vertices must pass through each other until they have found their places.
    if (tick === TICKS / 2) simulation.force("room", forceCollide(ROOM / 2));
    simulation.tick();
    yield;
  }
  return nodes.map(({ x, y }) => [x, y]);
}

/** The crossings, and the vertices that lie on an edge. @param {Point[]} points @param {Pair[]} pairs */
function tanglesOf(points, pairs) {
  /** @param {Pair} edge @param {Pair} other */
  const parts = ([from, to], other) => {
    const [a, b] = other.map((end) => placeOn(points[from], points[to], points[end]).aside);
    return a * b < -1e-9;
  };
  let tangles = 0;
  for (const [index, edge] of pairs.entries()) {
    for (const other of pairs.slice(0, index))
      tangles += Number(parts(edge, other) && parts(other, edge));
    for (const point of points) {
      const { along, aside } = placeOn(points[edge[0]], points[edge[1]], point);
      tangles += Number(along > 0.05 && along < 0.95 && Math.abs(aside) < ROOM / 3);
    }
  }
  return tangles;
}

/** Turns a drawing to lie wide and flat, with its first vertices at the left and the top. @param {Point[]} points @returns {Point[]} */
function squared(points) {
  let [best, least] = [points, Number.POSITIVE_INFINITY];
  for (let degrees = 0; degrees < 180; degrees++) {
    const angle = (degrees * Math.PI) / 180;
    const turned = points.map(([x, y]) => toward(toward([0, 0], angle, x), angle + Math.PI / 2, y));
    const { width, height } = boundsOf(turned);
    const size = (width + 1) * (height + 1) + height;
    if (size < least) [best, least] = [turned, size];
  }
  const { x, y, width, height } = boundsOf(best);
  const [flipsX, flipsY] = [x + width / 2, y + height / 2].map((middle, axis) => {
    const first = best.find((point) => Math.abs(point[axis] - middle) > 0.2);
    return first !== undefined && first[axis] > middle;
  });
  return best.map((at) => [
    flipsX ? x + width - at[0] : at[0] - x,
    flipsY ? y + height - at[1] : at[1] - y,
  ]);
}

/** Where many vertices are only a few edges apart, the springs crush them together. @param {Point[]} points @returns {Point[]} */
function loosened(points) {
  const gaps = points.map((point) =>
    Math.min(...points.map((other) => (other === point ? ROOM : distance(point, other)))),
  );
  const factor = ROOM / gaps.sort((a, b) => a - b)[gaps.length >> 2];
  return points.map(([x, y]) => [x * factor, y * factor]);
}

/** Lines up the vertices that are nearly in a row or a column, as a hand with a ruler would. @param {Point[]} points */
function aligned(points) {
  for (const axis of [0, 1]) {
    const sorted = [...points].sort((a, b) => a[axis] - b[axis]);
    while (sorted.length) {
      const near = sorted.filter((point) => point[axis] - sorted[0][axis] < NEARLY);
      const middle = near[near.length >> 1][axis];
      for (const point of sorted.splice(0, near.length)) point[axis] = middle;
    }
  }
  return points;
}

/**
 * One connected part. A spring between every two vertices, as long as the route between them,
 * gives the even look of a textbook. A small part is tried from several starts.
 * @param {number[][]} lists @returns {Generator<void, Point[]>}
 */
function* layOutPart(lists) {
  /** @type {{ source: number, target: number, length: number }[]} */
  const springs = [];
  /** @type {Map<number, number>[]} */
  const hops = [];
  for (const source of lists.keys()) {
    hops.push(hopsFrom(lists, source));
    for (const [target, length] of hops[source])
      if (target < source) springs.push({ source, target, length });
    yield;
  }
  const edges = springs.filter(({ length }) => length === 1);
  const pairs = edges.map(({ source, target }) => /** @type {Pair} */ ([source, target]));
  const random = seeded(lists.length);
  const tries = lists.length < 4 ? 1 : clamp(Math.floor(400 / pairs.length), 1, 12);
  let [best, least] = [/** @type {Point[]} */ ([]), Number.POSITIVE_INFINITY];
  for (let attempt = 0; attempt < tries; attempt++) {
    // The distances from far-apart vertices are a first sketch. Later tries shake it more.
    const far = (/** @type {number} */ from) => [...hops[from].keys()].pop() ?? 0;
    const west = far(Math.floor(random() * lists.length));
    const [fromWest, fromEast] = [hops[west], hops[far(west)]];
    /** @param {Map<number, number>} from @param {number} vertex */
    const away = (from, vertex) => from.get(vertex) ?? 0;
    const offAxis = lists.map((_, at) => Math.min(away(fromWest, at), away(fromEast, at)));
    const north = offAxis.indexOf(Math.max(...offAxis));
    const shake = () => (random() - 0.5) * (0.3 + attempt / 2);
    const nodes = lists.map((_, at) => ({
      x: (away(fromWest, at) - away(fromEast, at)) / 2 + shake(),
      y: (away(hops[north], at) - away(hops[far(north)], at)) / 2 + shake(),
    }));
    const force = forceLink(springs.map((spring) => ({ ...spring })));
    force.distance(({ length }) => length);
    force.strength(({ length }) => Math.min(1, 12 / lists.length + 0.2) / length ** 2);
    yield;
    const points = yield* settle(nodes, { force });
    const strain = springs.reduce((sum, { source, target, length }) => {
      const [a, b] = [points[source], points[target]];
      return sum + (Math.hypot(a[0] - b[0], a[1] - b[1]) / length - 1) ** 2;
    }, 0);
    const cost = tries > 1 ? tanglesOf(points, pairs) + strain : 0;
    if (cost < least - 1e-3) [best, least] = [points, cost];
  }
  return aligned(squared(loosened(best)));
}

/** Each part in turn, in rows like words on a page. @param {number[][]} lists @returns {Generator<void, Point[]>} */
function* layOutParts(lists) {
  const parts = [];
  const placed = new Set();
  for (const vertex of lists.keys()) {
    if (placed.has(vertex)) continue;
    const members = [...hopsFrom(lists, vertex).keys()];
    for (const member of members) placed.add(member);
    const own = members.map((member) => lists[member].map((next) => members.indexOf(next)));
    /** @type {Point[]} */
    const points = members.length > 1 ? yield* layOutPart(own) : [[0, 0]];
    parts.push({ members, points, ...boundsOf(points) });
  }
  const area = parts.reduce((sum, { width, height }) => sum + (width + 1) * (height + 1), 0);
  const rowWidth = Math.max(Math.sqrt(area * ASPECT), ...parts.map(({ width }) => width));
  /** @type {Point[]} */
  const all = [];
  let [left, top, rowHeight] = [0, 0, 0];
  for (const { members, points, width, height } of parts) {
    if (left && left + width > rowWidth) [left, top, rowHeight] = [0, top + rowHeight + 1, 0];
    for (const [index, [x, y]] of points.entries()) all[members[index]] = [left + x, top + y];
    [left, rowHeight] = [left + width + 1, Math.max(rowHeight, height)];
  }
  return all;
}

/** Finds room for the vertices that the user has not placed. @param {Pair[]} pairs @param {(Point | undefined)[]} given */
function layOutRest(pairs, given) {
  const { x, y, width, height } = boundsOf(given.filter((point) => point !== undefined));
  const nodes = given.map((point, index) => {
    const [nearX, nearY] = point ?? toward([x + width + 1, y + height / 2], 2.4 * index, 0.5);
    return { x: nearX, y: nearY, fx: point?.[0], fy: point?.[1] };
  });
  const springs = forceLink(pairs.map(([source, target]) => ({ source, target }))).distance(1);
  return settle(nodes, { springs });
}

/**
 * @param {Pair[]} edges
 * @param {(Point | undefined)[]} given For each vertex, the user's own place, if it has one.
 * @param {number} stretch Sideways.
 * @returns {Generator<void, Point[]>}
 */
export function* layOut(edges, given, stretch) {
  if (given.every((point) => point !== undefined)) return given;
  const pairs = edges.filter(([from, to]) => from !== to);
  if (given.some(Boolean)) return yield* layOutRest(pairs, given);
  const lists = given.map(() => /** @type {number[]} */ ([]));
  for (const [from, to] of pairs) {
    lists[from].push(to);
    lists[to].push(from);
  }
  return (yield* layOutParts(lists)).map(([x, y]) => [x * stretch, y]);
}

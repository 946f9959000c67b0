// What is drawn among the triangle's states: the tree, the routes, and the start and the goal.
import { clamp } from "../../clamp.js";
import { UNSEEN } from "../../engine/run.js";
import * as pen from "../../views/pen.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Point, Scene } from "../../views/scene.js" */
/** @import { Layout } from "./layout.js" */

const TRAIL_LENGTH = 24;
const LONGEST_ROUTE_DRAWN = 160;
/** A larger tree is a tangle, so it is drawn only on request. */
const SMALL_TREE = 40;
/** In a narrower triangle, a tag would hide the states around it. */
const LEAST_TAGGED = 380;
/** The least width of the start's and the goal's rings. */
export const END = 17;

/** Each state's edge to its parent, and the latest calls, which fade with age. @param {Scene} scene @param {Layout} layout @param {Facts[]} reached @param {number} size Of a dot. */
export function drawLinks(scene, layout, reached, size) {
  const { run, at, palette, context, shows } = scene;
  /** @param {number} id */
  const pointOf = (id) => layout.pointOf(run.stateOf(id));
  const hasArrows = shows("arrows", false);
  const hasTree = shows("tree", run.at(run.length).pushes <= SMALL_TREE);
  pen.stroke(scene, hasArrows ? palette.muted : palette.edge, 1, () => {
    for (const { id, parent } of hasArrows || hasTree ? reached : []) {
      if (parent === null) continue;
      const [from, to] = [pointOf(id), pointOf(parent)];
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
      /** @param {Point} point @param {number} distance @param {number} [turn] @returns {Point} */
      const ahead = ([x, y], distance, turn = 0) => [
        x + distance * Math.cos(heading + turn),
        y + distance * Math.sin(heading + turn),
      ];
      // With no tree, an arrow is short, and only points the way.
      const tip = ahead(from, Math.min(length - size / 2 - 2, hasTree ? length : size / 2 + 14));
      pen.segment(scene, from, hasTree ? to : tip);
      for (const turn of hasArrows ? [-0.5, 0.5] : [])
        pen.segment(scene, tip, ahead(tip, -6, turn));
    }
  });

  let id = at.event?.kind === "done" ? null : at.current;
  for (let age = 0; id !== null && age < TRAIL_LENGTH; age++) {
    const [here, parent] = [pointOf(id), run.known(at.step, id).parent];
    if (parent === null) break;
    context.globalAlpha = age ? 0.85 * (1 - age / TRAIL_LENGTH) ** 0.6 : 1;
    const colour = age ? palette.waitingEdge : palette.current;
    pen.stroke(scene, colour, age ? 1.5 : 2.5, () => pen.segment(scene, pointOf(parent), here));
    id = parent;
  }
  context.globalAlpha = 1;
}

/** The answer's route so far, and the route back from the state that the reader points at. @param {Scene} scene @param {Layout} layout */
export function drawRoutes(scene, { pointOf }) {
  const { run, at, palette, context, traced } = scene;
  /** @param {Uint32Array} route @param {string} colour */
  const draw = (route, colour) =>
    pen.stroke(scene, colour, route.length > TRAIL_LENGTH ? 1.25 : 2.5, () => {
      for (const id of route) context.lineTo(...pointOf(run.stateOf(id)));
    });
  const first = Math.max(0, at.recovered - LONGEST_ROUTE_DRAWN);
  draw(run.route.subarray(first, at.recovered), palette.route);
  if (traced !== null && run.known(at.step, traced).status !== UNSEEN)
    draw(run.routeTo(at.step, traced, 0).subarray(0, LONGEST_ROUTE_DRAWN), palette.accent);
}

/** A lettered ring each, and a tag where there is room. Out of sight, they wait at the edge and point the way. @param {Scene} scene @param {Layout} layout @param {number} size Of a dot. */
export function drawEnds(scene, { box, pointOf, inSight }, size) {
  const { run, palette, t } = scene;
  const ids = [...new Set([run.start, run.goal ?? run.start])];
  const ends = ids.map((id) => run.stateOf(id));
  const side = pointOf([0, run.rows - 1])[0] - pointOf([0, 0])[0];
  const names = run.start === run.goal ? [`${t.start} = ${t.goal}`] : [t.start, t.goal];
  const heights = ends.map((state) => inSight(state)[1]);
  /** @type {Point} */
  let last = [0, Number.NEGATIVE_INFINITY];
  for (const [index, state] of ends.entries()) {
    const [[x, y], real] = [inSight(state), pointOf(state)];
    const ring = pen.around([x, y], Math.max(size, END));
    const [fill, colour] = pen.coloursOf(scene, run.known(scene.at.step, ids[index]));
    pen.fill(scene, fill, ring, ring.width);
    pen.outline(scene, palette.ink, 2, pen.grow(ring, 0.5), ring.width);
    const ink = colour === palette.muted ? palette.ink : colour;
    pen.text(scene, "SG"[index], [x, y], { colour: ink, bold: true });
    const [right, down] = [real[0] - x, real[1] - y];
    if (!right && !down && side < LEAST_TAGGED) continue;
    const way = Math.abs(right) > Math.abs(down) ? "←→"[Number(right > 0)] : "↑↓"[Number(down > 0)];
    const words = right || down ? `${names[index]} ${way}` : names[index];
    const width = pen.measure(scene, words) + 10;
    // Each tag keeps to the side away from the other, unless the edge is there.
    const isUpper = index ? heights[1] < heights[0] : heights[0] <= heights[1];
    const offset = ring.width / 2 + 13;
    const isAbove = isUpper ? y - offset - 9 > box.y : y + offset + 9 > box.y + box.height;
    /** @type {Point} */
    const centre = [
      clamp(x, box.x + width / 2, box.x + box.width - width / 2),
      y + (isAbove ? -offset : offset),
    ];
    if (Math.abs(centre[0] - last[0]) < width && Math.abs(centre[1] - last[1]) < 19)
      centre[1] = last[1] + (isAbove ? -19 : 19);
    last = centre;
    pen.fill(scene, palette.ink, pen.around(centre, width, 18), 5);
    pen.text(scene, words, centre, { colour: palette.paper, bold: true });
  }
}

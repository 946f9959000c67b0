// A small graph on the canvas: faint edges, the tree in bold, and each vertex with its distance.
import { clamp } from "../../clamp.js";
import { UNSEEN, VISITED } from "../../engine/run.js";
import { emsOf, LONGEST_NAME, shortened } from "../../views/names.js";
import * as pen from "../../views/pen.js";
import { centreOf, contains } from "../../views/scene.js";
import { graphOf } from "./drawing.js";
import { curveOf, distance, heading, toward, trimmed, widestGap } from "./geometry.js";
import { coloursOf, drawEnds, measure, tagOf, tile, triedBy } from "./marks.js";

/** @import { Box, Point, Scene } from "../../views/scene.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Curve } from "./geometry.js" */

/** Pixels to an edge, below which there is no room for names. */
export const LEGIBLE = 34;
/** More edges than this are drawn as hairlines, which hide less and are far quicker to paint. */
const MANY_EDGES = 150;
/** From the upper right, in order of preference. */
const TAG_SIDES = [-1, -3, 1, 3, -2, 2, 0, 4].map((eighths) => (eighths * Math.PI) / 4);

/** @param {number} scale @param {number} width Of the whole picture. */
const radiusAt = (scale, width) =>
  clamp(scale * 0.25, scale < LEGIBLE ? 2 : 10, Math.min(23, 10 + width / 55));

/** How far a point is outside a vertex, which is a box with round ends. @param {Box} box @param {Point} point */
export function gapTo(box, point) {
  const [[x, y], reach] = [centreOf(box), (box.width - box.height) / 2];
  return distance([clamp(point[0], x - reach, x + reach), y], point) - box.height / 2;
}

/** A point some way outside a vertex. @param {Box} box @param {number} angle @param {number} gap */
function beside(box, angle, gap) {
  const [[x, y], reach] = [centreOf(box), (box.width - box.height) / 2];
  return toward([x + reach * clamp(2 * Math.cos(angle), -1, 1), y], angle, box.height / 2 + gap);
}

export class Diagram {
  /** For each vertex, the directions in which its edges leave it. @type {number[][]} */
  #angles;

  /** @param {Scene} scene @param {Drawing} drawing @param {Point[]} points In pixels. @param {number[]} bends In pixels. @param {number} scale */
  constructor(scene, drawing, points, bends, scale) {
    this.scene = scene;
    this.drawing = drawing;
    this.bends = bends;
    this.facts = scene.run.vertexFacts(scene.at.step, [...points.keys()]);
    this.radius = radiusAt(scale, scene.width);
    // The type gets smaller before any name is cut short.
    const pixels = scale * 0.8 * drawing.stretch - 8;
    const longest = Math.min(LONGEST_NAME, Math.max(...drawing.names.map(emsOf)));
    this.size = clamp(Math.min(this.radius * 0.85, Math.floor(pixels / longest)), 12, 18);
    const room = clamp(pixels / this.size, 1.8, LONGEST_NAME);
    this.labels = drawing.names.map((name) => (scale < LEGIBLE ? "" : shortened(name, room)));
    this.boxes = points.map((point, id) => {
      const width = this.labels[id] ? measure(scene, this.labels[id], this.size) : 0;
      const padded = width > 1.5 * this.radius ? width + this.radius * 0.8 : 0;
      return pen.around(point, Math.max(2 * this.radius, padded), 2 * this.radius);
    });
    this.curves = drawing.edges.map(({ from, to }, index) =>
      curveOf(points[from], points[to], bends[index]),
    );
    this.#angles = points.map(() => []);
    for (const [index, { from, to }] of drawing.edges.entries())
      for (const end of from === to ? [] : [from, to])
        this.#angles[end].push(heading(points[end], this.curves[index][1]));
  }

  /** Where a vertex's tag goes: the first corner that no edge is in, if there is one. @param {number} id */
  #tagSide(id) {
    const clearance = (/** @type {number} */ side) =>
      Math.min(1 - Math.cos(0.6), ...this.#angles[id].map((angle) => 1 - Math.cos(angle - side)));
    return TAG_SIDES.reduce((best, side) => (clearance(side) > clearance(best) ? side : best));
  }

  /** The side of a vertex that is farthest from its edges, its tag and anything else. @param {number} id @param {number[]} [taken] */
  #freeSide(id, taken = []) {
    return widestGap([this.#tagSide(id), ...this.#angles[id], ...taken]);
  }

  /** @param {number} index */
  #loop(index) {
    const { from, fan } = this.drawing.edges[index];
    const [angle, radius] = [this.#freeSide(from), this.radius * (0.6 + 0.2 * Math.min(fan, 3))];
    return { centre: beside(this.boxes[from], angle, radius * 0.6), radius, angle };
  }

  /** The part of an edge that is clear of its ends, beginning at one of them. @param {number} index @param {number} first @param {number} gap */
  #span(index, first, gap) {
    const { from, to } = this.drawing.edges[index];
    const [a, control, b] = this.curves[index];
    const ends = first === from ? [from, to] : [to, from];
    /** @type {Curve} */
    const curve = first === from ? [a, control, b] : [b, control, a];
    return trimmed(curve, (point, end) => gapTo(this.boxes[ends[end]], point) < gap);
  }

  /** @param {number[]} indices @param {string} colour @param {number} width */
  #edges(indices, colour, width) {
    const { scene, drawing, radius } = this;
    const { context } = scene;
    const head = graphOf(scene.run).directed ? radius * 0.4 + width * 1.2 : 0;
    /** @param {Point} tip @param {number} angle */
    const arrowhead = (tip, angle) => {
      context.beginPath();
      context.moveTo(...tip);
      for (const side of [-0.42, 0.42]) context.lineTo(...toward(tip, angle + side, -head));
      context.fill();
    };
    Object.assign(context, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: width,
      lineCap: "butt",
    });
    context.setLineDash([]);
    // Each is stroked by itself, since one path that crosses itself often is very slow to paint.
    for (const index of indices) {
      const { from, to } = drawing.edges[index];
      context.beginPath();
      if (from === to) {
        const loop = this.#loop(index);
        context.arc(...loop.centre, loop.radius, 0, 2 * Math.PI);
        context.stroke();
        if (head) arrowhead(toward(loop.centre, loop.angle + 1.9, loop.radius), loop.angle + 3);
        continue;
      }
      const [a, control, b] = head ? this.#span(index, from, 1) : this.curves[index];
      const angle = heading(control, b);
      const end = toward(b, angle, -head * 0.7);
      context.moveTo(...a);
      if (this.bends[index]) context.quadraticCurveTo(...control, ...end);
      else context.lineTo(...end);
      context.stroke();
      if (head) arrowhead(b, angle);
    }
  }

  #allEdges() {
    const { scene, facts, drawing, radius } = this;
    const [tree, route] = [new Set(), new Set()];
    for (const { id, parent, onRoute } of facts) {
      if (parent === null) continue;
      (onRoute && facts[parent].onRoute ? route : tree).add(this.#edgeBetween(parent, id));
    }
    const rest = [...drawing.edges.keys()].filter((edge) => !tree.has(edge) && !route.has(edge));
    const bold = clamp(radius / 5, 1.5, 3.5);
    const hasTree = scene.shows("tree", true);
    if (!hasTree) rest.push(...tree);
    this.#edges(rest, scene.palette.edge, radius < 6 || rest.length > MANY_EDGES ? 0.5 : 1.25);
    if (hasTree) this.#edges([...tree], scene.palette.ink, bold);
    this.#edges([...route], scene.palette.route, bold + 2);
    const traced =
      scene.traced === null ? [] : [...scene.run.routeTo(scene.at.step, scene.traced, 0)];
    const back = traced.slice(1).map((parent, index) => this.#edgeBetween(parent, traced[index]));
    this.#edges(back, scene.palette.accent, bold + 2.5);
    if (radius >= 6 && scene.shows("arrows", false)) this.#arrowsToParents();
  }

  /** @param {number} parent @param {number} child */
  #edgeBetween(parent, child) {
    const { neighbours, starts } = graphOf(this.scene.run);
    return this.drawing.edgeAt[neighbours.indexOf(child, starts[parent])];
  }

  /** Each is short and lies beside its edge, so that it is not taken for the edge's own direction. */
  #arrowsToParents() {
    const { scene } = this;
    pen.stroke(scene, scene.palette.accent, 1.75, () => {
      for (const { id, parent } of this.facts) {
        if (parent === null) continue;
        const [start, control] = this.#span(this.#edgeBetween(parent, id), id, 3);
        const angle = heading(start, control);
        const tail = toward(start, angle + Math.PI / 2, 9);
        const tip = toward(tail, angle, this.radius);
        pen.segment(scene, tail, tip);
        for (const side of [-0.5, 0.5]) pen.segment(scene, tip, toward(tip, angle + side, -6));
      }
    });
  }

  #move() {
    const { scene } = this;
    const tried = triedBy(scene);
    if (!tried || scene.fast) return;
    const index = this.drawing.edgeAt[graphOf(scene.run).starts[tried.from] + tried.index];
    if (tried.from !== tried.to)
      return pen.move(scene, ...this.#span(index, tried.from, this.radius / 3));
    const { centre, angle, radius } = this.#loop(index);
    const top = toward(centre, angle, radius);
    this.#edges([index], pen.moveColour(scene), 2);
    pen.move(scene, top, top, top);
  }

  /** Where a label goes. @param {number} id @param {string} words @param {Box} window @returns {Point} */
  #labelPlace(id, words, window) {
    const loop = this.drawing.edges.findIndex(({ from, to }) => from === id && to === id);
    const taken = loop < 0 ? [] : [this.#loop(loop).angle];
    const [{ scene }, box] = [this, this.boxes[id]];
    const width = measure(scene, words, 12);
    if (box.x - width - 22 < window.x) taken.push(Math.PI, 0.85 * Math.PI, -0.85 * Math.PI);
    if (box.x + box.width + width + 22 > window.x + window.width) taken.push(0, 0.5, -0.5);
    const angle = this.#freeSide(id, taken);
    const [x, y] = beside(box, angle, 14);
    const across = (width / 2 - 2) * Math.cos(angle);
    return [x + across, y];
  }

  /** @param {Box} window Only what is in it need be drawn. @param {boolean} withTags */
  draw(window, withTags = true) {
    const { scene, radius, boxes, labels, size } = this;
    const { palette, run } = scene;
    const near = pen.grow(window, 80);
    const shown = this.facts.filter(({ id }) => contains(near, centreOf(boxes[id])));
    const hasTags = scene.shows("numbers", withTags);
    this.#allEdges();
    for (const facts of shown) {
      const box = boxes[facts.id];
      tile(scene, facts, box, radius);
      if (facts.status === UNSEEN || (facts.status === VISITED && !facts.onRoute && radius > 5))
        pen.outline(scene, facts.status === UNSEEN ? palette.edge : palette.ink, 1.25, box, radius);
      const colour = coloursOf(scene, facts)[1];
      pen.text(scene, labels[facts.id], centreOf(box), { size, colour, bold: true });
    }
    this.#move();
    // Clear of the vertex's own outline, which it would otherwise be taken for.
    for (const id of scene.ringed) pen.selection(scene, pen.grow(boxes[id], 3), radius + 3);
    for (const facts of shown) {
      const value = hasTags && labels[facts.id] && tagOf(run, facts);
      if (!value) continue;
      const [side, width] = [this.#tagSide(facts.id), Math.max(16, measure(scene, value, 12) + 6)];
      const centre = beside(
        boxes[facts.id],
        side,
        6 + ((width - 16) / 2) * Math.abs(Math.cos(side)),
      );
      const box = pen.around(centre, width, 16);
      pen.fill(scene, palette.paper, box, 5);
      pen.outline(scene, palette.edge, 1, box, 5);
      pen.text(scene, value, centre, { colour: palette.ink, bold: true });
    }
  }

  /** @param {Box} window */
  drawEnds(window) {
    const pointOf = (/** @type {number} */ id) => centreOf(this.boxes[id]);
    drawEnds(this.scene, window, pointOf, (id, words) => this.#labelPlace(id, words, window));
  }
}

// The picture of a graph: its drawing, or its levels, beside its table.
import { changeDetector } from "../../changes.js";
import { clamp } from "../../clamp.js";
import { Camera } from "../../views/camera.js";
import * as pen from "../../views/pen.js";
import { contains, focusOf, NOWHERE } from "../../views/scene.js";
import { Bands } from "./bands.js";
import { Diagram, gapTo, LEGIBLE } from "./diagram.js";
import { drawingOf, isSmall, levelsOf } from "./drawing.js";
import { between, boundsOf, curveOf } from "./geometry.js";
import { drawEnds, tagHeading } from "./marks.js";
import { Sheet } from "./sheet.js";

/** @import { Box, Point, Scene, View } from "../../views/scene.js" */

/** How many frames the graph takes to fall into its levels. */
const FALL_FRAMES = 40;
/** Past this many vertices, a traced route costs more than a frame. */
const LONGEST_TRACED = 4000;
/** A finger may miss a vertex by this many pixels. */
const REACH = 8;

/** @param {Box} box @param {number} left @param {number} top @param {number} right @param {number} bottom */
const inset = ({ x, y, width, height }, left, top, right, bottom) => {
  const [across, down] = [
    Math.min(1, width / (2 * (left + right))),
    Math.min(1, height / (2 * (top + bottom))),
  ];
  return {
    x: x + left * across,
    y: y + top * down,
    width: width - (left + right) * across,
    height: height - (top + bottom) * down,
  };
};

/** @implements {View} */
export class GraphView {
  camera = new Camera();
  legibleScale = LEGIBLE;
  hasLevels = false;
  isProvisional = false;
  #sheet = new Sheet();
  /** The part of the canvas that the table leaves, and the part of that which the camera fills. */
  #window = NOWHERE;
  #box = NOWHERE;
  /** How far it has fallen into its levels, from 0 to 1. @type {number | null} */
  #fallen = null;
  /** @type {Point[]} */
  #points = [];
  /** @type {Box[]} */
  #vertexBoxes = [];
  /** @type {ReturnType<typeof levelsOf> | null} */
  #levels = null;
  /** @type {Bands | null} */
  #bands = null;
  #searchChanged = changeDetector();
  #arrivalsChanged = changeDetector();
  #inputChanged = changeDetector();

  /** @param {Scene} scene */
  draw(scene) {
    const { run } = scene;
    // An edit keeps the view, but a graph that is laid out afresh must be brought into sight.
    const isEdited = this.#inputChanged(run.serial) && this.camera.scale > 0;
    if (isEdited && !run.positions) this.camera.fit();
    if (this.#searchChanged(run.serial, run.length)) {
      this.#levels = null;
      if (this.#arrivalsChanged(run.serial, run.at(run.length).pushes)) this.#bands = null;
    }
    this.hasLevels = isSmall(run);
    this.isProvisional = !run.complete;
    const { width } = this.#window;
    this.#window = this.#sheet.place(scene);
    const { x, width: left } = this.#window;
    const covers = (/** @type {Box} */ box) => box.x < x + width && box.x + box.width > x + left;
    // The table may have grown. Unless it covers a vertex, they must not slide from under the pointer.
    if (isEdited && left < width && this.#vertexBoxes.some(covers)) this.camera.fit();
    if (isEdited && this.camera.mode === "free")
      this.camera.pan((width - this.#window.width) / 2, 0);
    pen.clipped(scene, this.#window, () =>
      this.hasLevels ? this.#drawSmall(scene) : this.#drawLarge(scene),
    );
    this.#sheet.draw(scene);
  }

  /** @param {Scene} scene @param {Box} home @param {Box} world @param {number} largest @param {boolean} glide */
  #aim(scene, home, world, largest, glide) {
    const id = focusOf(scene);
    const focus = id === null ? null : this.#pointOf(id);
    const framing = { box: this.#box, home, world, focus, readable: 1.5 * LEGIBLE, largest };
    this.camera.aim(framing, { fast: scene.fast, glide });
  }

  /** @param {Scene} scene */
  #drawLarge(scene) {
    this.#bands ??= new Bands(scene.run);
    const { bounds } = this.#bands;
    const hasAxes = scene.shows("axes", true);
    const left = hasAxes ? Math.min(134, 80 + this.#window.width / 12) : 12;
    this.#box = inset(this.#window, left, 32, 12, 10);
    this.#aim(scene, bounds, bounds, 44, scene.glide);
    this.#bands.draw(scene, this.camera, this.#box);
    if (hasAxes) this.#bands.drawLabels(scene, this.camera, this.#box, this.#window);
    const { run, at, traced, context, palette } = scene;
    const place = (/** @type {number} */ id) => this.camera.toScreen(this.#box, this.#pointOf(id));
    const route =
      traced === null ? [] : run.routeTo(at.step, traced, 0).subarray(0, LONGEST_TRACED);
    pen.stroke(scene, palette.accent, 2.5, () => {
      for (const id of route) context.lineTo(...place(id));
    });
    drawEnds(scene, this.#window, place, (id, words) => {
      const [x, y] = place(id);
      const gap = (this.camera.scale + pen.measure(scene, words)) / 2 + 13;
      return [x > this.#box.x + this.#box.width - 2 * gap ? x - gap : x + gap, y];
    });
  }

  /** Moves a frame towards the levels or back, and tells whether it is on its way. @param {Scene} scene */
  #fall({ levels, glide }) {
    const [wanted, before] = [Number(levels), this.#fallen];
    const pace = glide ? 1 / FALL_FRAMES : 1;
    this.#fallen = before === null ? wanted : clamp(wanted, before - pace, before + pace);
    return before !== null && before !== wanted;
  }

  /** @param {Scene} scene */
  #drawSmall(scene) {
    const { camera } = this;
    const drawing = drawingOf(scene.run);
    const isFalling = this.#fall(scene);
    const share = (1 - Math.cos(Math.PI * (this.#fallen ?? 0))) / 2;
    if (share) this.#levels ??= levelsOf(scene.run, drawing);
    const end = this.#levels ?? drawing;
    const points = drawing.points.map((point, id) => between(point, end.points[id], share));
    const bends = drawing.bends.map((bend, edge) => bend + (end.bends[edge] - bend) * share);
    this.#points = points;

    const arches = drawing.edges.flatMap(({ from, to }, edge) =>
      bends[edge] ? [curveOf(points[from], points[to], bends[edge] / 3)[1]] : [],
    );
    const home = pen.grow(boundsOf([...points, ...arches]), 0.01);
    const side = Math.min(60, 20 + this.#window.width / 16) * Math.sqrt(drawing.stretch);
    const above = Math.min(66, 40 + this.#window.height / 14);
    this.#box = inset(this.#window, side + 30 * share, above, side, above - 22);
    // The world is larger than the graph, which leaves room to add to it.
    const world = pen.grow(home, Math.max(6, home.width, home.height));
    this.#aim(scene, home, world, 170, scene.glide && !isFalling);
    camera.moving ||= isFalling;

    if (share && this.#levels) this.#drawRows(scene, this.#levels, share);
    const diagram = new Diagram(
      scene,
      drawing,
      points.map((point) => camera.toScreen(this.#box, point)),
      bends.map((bend) => bend * camera.scale),
      camera.scale,
    );
    // Where the levels are crowded, their rows say the same as the tags.
    diagram.draw(this.#window, share < 1 || scene.run.problem.sweeps || camera.scale > 2 * LEGIBLE);
    diagram.drawEnds(this.#window);
    this.#vertexBoxes = diagram.boxes;
  }

  /** A stripe and a number for each level. @param {Scene} scene @param {ReturnType<typeof levelsOf>} levels @param {number} share */
  #drawRows(scene, { down, reached, hasRest }, share) {
    const { context, palette } = scene;
    const { x, width } = this.#window;
    const pitch = down * this.camera.scale;
    const [, top] = this.camera.toScreen(this.#box, [0, 0]);
    context.globalAlpha = share ** 4;
    for (let level = 0; level < reached + Number(hasRest); level += Math.ceil(16 / pitch)) {
      const y = top + level * pitch;
      const height = Math.min(pitch - 3, 60);
      if (pitch >= 16)
        pen.fill(
          scene,
          palette.panel,
          { x: x + 8, y: y - height / 2, width: width - 16, height },
          8,
        );
      const name = level ? level : scene.run.problem.sweeps ? 0 : `${tagHeading(scene)} 0`;
      pen.text(scene, level < reached ? name : "∞", [x + 18, y], { align: "left", bold: true });
    }
    context.globalAlpha = 1;
  }

  /** @param {number} id */
  #pointOf(id) {
    return this.#bands?.pointOf(id) ?? this.#points[id];
  }

  /** Whether its vertices are in their levels, or on their way. */
  get hasFallen() {
    return Boolean(this.#fallen);
  }

  get cornerInset() {
    return this.#sheet.box.x >= this.#window.width ? this.#sheet.box.width : 0;
  }

  boxAt() {
    return this.#box;
  }

  /** Where a point is in the drawing, or null if it is in the table. @param {Point} point */
  placeAt(point) {
    return contains(this.#window, point) ? this.camera.toWorld(this.#box, point) : null;
  }

  /** @param {Point} point */
  stateAt(point) {
    const place = this.placeAt(point);
    if (!place) return this.#sheet.vertexAt(point);
    if (this.#bands) return this.#bands.vertexAt(place);
    const gaps = this.#vertexBoxes.map((box) => gapTo(box, point));
    const least = Math.min(...gaps);
    return least < REACH ? gaps.indexOf(least) : null;
  }

  /** @param {number[]} state */
  reveal([id]) {
    const point = this.#pointOf(id);
    if (point && !contains(this.#window, this.camera.toScreen(this.#box, point)))
      this.camera.lookAt(point);
  }
}

// The piles, beside a triangle of every state with their sum. A corner is one pile having it all.
import { clamp } from "../../clamp.js";
import { UNSEEN } from "../../engine/run.js";
import { Camera } from "../../views/camera.js";
import * as pen from "../../views/pen.js";
import { raster } from "../../views/raster.js";
import { contains, NOWHERE } from "../../views/scene.js";
import { layOut, ROW, worldPoint } from "./layout.js";
import { drawEnds, drawLinks, drawRoutes, END } from "./marks.js";
import { PILE_NAMES, Piles } from "./piles.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Point, Scene } from "../../views/scene.js" */
/** @import { Layout } from "./layout.js" */

const SMALLEST_DOT = 5;
const SMALL_SUM = 100;
/** So few states can be drawn larger than their lattice. */
const FEW = 200;
/** By how many pixels a tap may miss a state that is drawn. */
const SLACK = 10;

export class StonesView {
  camera = new Camera();
  piles = new Piles();
  #box = NOWHERE;
  /** The states that were drawn as dots. @type {[id: number, point: Point][]} */
  #dots = [];

  boxAt() {
    return this.#box;
  }

  /** @param {number[]} state */
  reveal(state) {
    this.camera.reveal(this.#box, worldPoint(state));
  }

  /** @param {Point} point @param {Scene["run"]} run */
  stateAt(point, run) {
    if (!contains(this.#box, point)) return null;
    const [x, y] = this.camera.toWorld(this.#box, point);
    const a = Math.round(-y / ROW);
    const b = Math.round(x - a / 2);
    let [nearest, least] = [run.idOf([a, b, run.rows - 1 - a - b]), SLACK];
    for (const [id, dot] of this.#dots) {
      const distance = Math.hypot(dot[0] - point[0], dot[1] - point[1]);
      if (distance < least) [nearest, least] = [id, distance];
    }
    return nearest;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const layout = layOut(scene, this.camera);
    this.#box = layout.box;
    this.piles.draw(scene, layout.piles);
    pen.clipped(scene, layout.box, () => {
      const reached = this.#drawLattice(scene, layout);
      this.#drawStates(scene, layout, reached);
    });
  }

  /** The triangle and its unseen states, or all its states if they are too fine for dots. Gives those left to draw. @param {Scene} scene @param {Layout} layout */
  #drawLattice(scene, { pointOf }) {
    const { context, run, at, palette } = scene;
    const [{ scale }, sum] = [this.camera, run.rows - 1];
    const corners = [
      [sum, 0],
      [0, sum],
      [0, 0],
    ].map(pointOf);
    const part = this.#visiblePart(sum);
    const dotted = scale >= SMALLEST_DOT || sum <= SMALL_SUM;
    if (!dotted) {
      context.save();
      context.transform(scale, 0, scale / 2, -scale * ROW, ...corners[2]);
      const box = { x: part[0] - 0.5, y: part[1] - 0.5, width: part[2], height: part[3] };
      raster(scene, part, 0, box, scale * scene.ratio);
      // The raster is a rhombus. Painting over its far half is cheaper than clipping to the near.
      context.beginPath();
      context.moveTo(-9, sum + 9);
      context.lineTo(sum + 9, sum + 9);
      context.lineTo(sum + 9, -9);
      context.fillStyle = palette.paper;
      context.fill();
      context.restore();
    }
    pen.stroke(scene, palette.edge, 1, () => {
      for (const corner of corners) context.lineTo(...corner);
      context.closePath();
    });
    for (const [index, [x, y]] of scene.shows("axes", true) ? corners.entries() : [])
      pen.text(scene, PILE_NAMES[index], [x, y + (index ? 10 : -9)], { bold: true });

    const states = dotted ? run.facts(at.step, [...part, part[2], part[3], 0]) : [];
    const speck = clamp(scale / 5, 1, 6);
    context.fillStyle = palette.rule;
    for (const { id, status } of states) {
      const piles = run.stateOf(id);
      const [x, y] = pointOf(piles);
      if (status === UNSEEN && Math.min(...piles) > 0)
        context.fillRect(x - speck / 2, y - speck / 2, speck, speck);
    }
    return states.filter(({ status }) => status !== UNSEEN);
  }

  /** @param {Scene} scene @param {Layout} layout @param {Facts[]} reached */
  #drawStates(scene, layout, reached) {
    const { run, at, palette, shows } = scene;
    const { pins, pointOf, inSight, box } = layout;
    const fine = clamp(this.camera.scale * 0.85, 3, 58);
    const large = Math.max(fine, clamp(box.width / 32, 8, 11));
    const fits = pen.widthOf(Math.max(10, at.deepest)) * 12 + 2;
    const hasNumbers = shows("numbers", fine >= fits + 6) && (fine >= fits || at.pushes < FEW);
    const size = Math.max(at.pushes < FEW ? large : fine, hasNumbers ? fits : 0);
    const pinSize = Math.max(size, large);

    drawLinks(scene, layout, reached, size);
    drawRoutes(scene, layout);
    /** @param {Facts} facts @param {Point} centre @param {number} width */
    const dot = (facts, centre, width) => {
      const shape = pen.around(centre, width);
      pen.tile(scene, facts, shape, width / 2);
      if (facts.status === UNSEEN) pen.outline(scene, palette.edge, 1, shape, width / 2);
      if (!hasNumbers) return;
      // A dot with room for them names its piles, and a smaller one its depth.
      const piles = run.stateOf(facts.id).join(" ");
      const isRoomy = width >= pen.widthOf(run.rows) * 36 + 10;
      const words = isRoomy ? piles : facts.status === UNSEEN ? "" : facts.value;
      pen.text(scene, words, centre, { colour: pen.coloursOf(scene, facts)[1], bold: true });
    };
    this.#dots = [...pins];
    for (const facts of reached) {
      if (pins.has(facts.id)) continue;
      const centre = pointOf(run.stateOf(facts.id));
      dot(facts, centre, size);
      this.#dots.push([facts.id, centre]);
    }
    for (const [id, centre] of pins) dot(run.known(at.step, id), centre, pinSize);
    /** @param {number} id */
    const boxOf = (id) =>
      pen.around(
        inSight(run.stateOf(id)),
        id === run.start || id === run.goal ? Math.max(pinSize, END) : pinSize,
      );
    if (at.current !== null && at.event?.kind !== "done")
      pen.outline(scene, palette.current, 2, pen.grow(boxOf(at.current), 3.5), 99);
    drawEnds(scene, layout, pinSize);
    for (const id of scene.ringed) pen.selection(scene, pen.grow(boxOf(id), 2), 99);
    const { from, state } = at.event ?? {};
    if (from && state && !scene.fast) {
      const [start, end] = [from, state].map(inSight);
      pen.move(scene, start, pen.bow(start, end, 0.12), end);
    }
  }

  /** The columns (pile B) and rows (pile A) in sight. @param {number} sum */
  #visiblePart(sum) {
    const box = this.#box;
    const [left, top] = this.camera.toWorld(box, [box.x, box.y]);
    const [right, bottom] = this.camera.toWorld(box, [box.x + box.width, box.y + box.height]);
    const [low, high] = [Math.floor(-bottom / ROW), Math.ceil(-top / ROW)].map((a) =>
      clamp(a, 0, sum),
    );
    const [first, last] = [Math.floor(left - high / 2), Math.ceil(right - low / 2)].map((b) =>
      clamp(b, 0, sum),
    );
    return [first, low, last - first + 1, high - low + 1];
  }
}

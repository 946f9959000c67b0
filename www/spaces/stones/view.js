// The piles, beside a triangle of every state with their sum. A corner is one pile having it all.
import { clamp } from "../../clamp.js";
import { UNSEEN } from "../../engine/run.js";
import { Camera } from "../../views/camera.js";
import * as pen from "../../views/pen.js";
import { raster } from "../../views/raster.js";
import { contains, focusOf, NOWHERE } from "../../views/scene.js";
import { Piles } from "./piles.js";

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {import("../../views/scene.js").Point} Point */

const ROW = Math.sqrt(3) / 2;
const TRAIL_LENGTH = 24;
const LONGEST_ROUTE_DRAWN = 160;
const SMALLEST_DOT = 5;
const SMALL_SUM = 100;
const LEAST_LABELLED = 240;

/** Pile A grows upwards, B to the right and C to the left. @param {number[]} piles @returns {Point} */
const worldPoint = ([a, b]) => [b + a / 2, -a * ROW];

export class StonesView {
  camera = new Camera();
  piles = new Piles();
  #box = NOWHERE;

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
    return run.idOf([a, b, run.rows - 1 - a - b]);
  }

  /** @param {number[]} piles */
  #pointOf = (piles) => this.camera.toScreen(this.#box, worldPoint(piles));

  /** @param {Scene} scene */
  draw(scene) {
    const { run, width, height } = scene;
    const pilesWidth = Math.min(clamp(width * 0.34, 120, 330), width / 2);
    const pilesHeight = Math.min(height - 16, 440);
    const margin = width < 480 ? 6 : 20;
    this.piles.draw(scene, {
      x: margin,
      y: (height - pilesHeight) / 2,
      width: pilesWidth,
      height: pilesHeight,
    });

    const left = pilesWidth + 2 * margin;
    this.#box = { x: left, y: 4, width: width - left - margin, height: height - 8 };
    const sum = run.rows - 1;
    // The corners' letters need their pixels however small the triangle is.
    const rim = Math.max(0.05, 20 / Math.min(this.#box.width, this.#box.height));
    const world = pen.grow({ x: 0, y: -sum * ROW, width: sum, height: sum * ROW }, sum * rim);
    const focus = focusOf(scene);
    const point = focus === null ? null : worldPoint(run.stateOf(focus));
    this.camera.mode ??= "fit";
    this.camera.aim(
      { box: this.#box, world, home: world, focus: point, readable: 16, largest: 70 },
      scene,
    );
    pen.clipped(scene, this.#box, () => this.#drawTriangle(scene, sum));
  }

  /** @param {Scene} scene @param {number} sum */
  #drawTriangle(scene, sum) {
    const { context, run, at, palette } = scene;
    const { scale } = this.camera;
    const corners = [
      [sum, 0],
      [0, sum],
      [0, 0],
    ].map(this.#pointOf);
    const border = () => {
      for (const corner of corners) context.lineTo(...corner);
      context.closePath();
    };
    const part = this.#visiblePart(sum);
    const dotted = scale >= SMALLEST_DOT || sum <= SMALL_SUM;
    const dot = clamp(scale * 0.85, 3, 58);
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
    pen.stroke(scene, palette.edge, 1, border);
    const states = dotted ? run.facts(at.step, [...part, part[2], part[3], 0]) : [];
    const speck = clamp(scale / 5, 1, 6);
    context.fillStyle = palette.rule;
    for (const { id, status } of states) {
      const piles = run.stateOf(id);
      const [x, y] = this.#pointOf(piles);
      if (status === UNSEEN && Math.min(...piles) > 0)
        context.fillRect(x - speck / 2, y - speck / 2, speck, speck);
    }

    this.#drawTrail(scene);
    const reached = states.filter(({ status }) => status !== UNSEEN);
    // Few states on a fine lattice can be drawn larger than it.
    const size = at.pushes < 200 ? Math.max(dot, clamp(this.#box.width / 32, 7, 11)) : dot;
    for (const facts of reached) {
      const centre = this.#pointOf(run.stateOf(facts.id));
      pen.tile(scene, facts, pen.around(centre, size), size / 2);
      const style = {
        size: size / 4.4,
        colour: pen.coloursOf(scene, facts)[1],
        bold: true,
        maxWidth: size - 8,
      };
      if (size >= 42) pen.text(scene, run.stateOf(facts.id).join(" "), centre, style);
    }

    /** @param {number | null} id @param {string} colour */
    const ring = (id, colour) => {
      if (id === null) return;
      pen.outline(scene, colour, 2, pen.around(this.#pointOf(run.stateOf(id)), size + 7), size + 7);
    };
    ring(run.goal, palette.route);
    ring(at.current, palette.current);
    for (const [id, name] of /** @type {const} */ ([
      [run.start, scene.t.start],
      [run.goal, scene.t.goal],
    ])) {
      // In a small triangle the labels would hide the states.
      if (sum * scale < LEAST_LABELLED) break;
      if (id === null || (id === run.start && id === run.goal && name === scene.t.start)) continue;
      const [x, y] = this.#pointOf(run.stateOf(id));
      // Each label keeps to the side away from the other.
      const other = id === run.start ? run.goal : run.start;
      const isUpper =
        other !== null &&
        other !== id &&
        y <= this.#pointOf(run.stateOf(other))[1] - Number(id === run.goal);
      const above = isUpper || y > this.#box.height - 26;
      pen.chip(scene, name, [x, y + (above ? -1 : 1) * (size / 2 + 16)], palette.muted, [
        -Infinity,
        Infinity,
      ]);
    }
    for (const id of scene.ringed) {
      pen.selection(scene, pen.around(this.#pointOf(run.stateOf(id)), size), size);
    }
    for (const [index, [x, y]] of corners.entries()) {
      pen.text(scene, "ABC"[index], [x, y + (index ? 10 : -9)], { bold: true });
    }
    const { from, state } = at.event ?? {};
    if (from && state && !scene.fast) {
      const [start, end] = [from, state].map(this.#pointOf);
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

  /** The latest calls on the way to the current state, fading with age, and the route so far. @param {Scene} scene */
  #drawTrail(scene) {
    const { run, at, palette, context } = scene;
    /** @param {number} id */
    const pointOf = (id) => this.#pointOf(run.stateOf(id));
    let id = at.current;
    for (let age = 0; id !== null && age < TRAIL_LENGTH; age++) {
      const [here, parent] = [pointOf(id), run.known(at.step, id).parent];
      if (parent === null) break;
      context.globalAlpha = age ? 0.85 * (1 - age / TRAIL_LENGTH) ** 0.6 : 1;
      const colour = age ? palette.waitingEdge : palette.current;
      pen.stroke(scene, colour, age ? 1.5 : 2.5, () => pen.segment(scene, pointOf(parent), here));
      id = parent;
    }
    context.globalAlpha = 1;
    const route = run.route.subarray(Math.max(0, at.recovered - LONGEST_ROUTE_DRAWN), at.recovered);
    pen.stroke(scene, palette.route, route.length > TRAIL_LENGTH ? 1 : 2, () => {
      for (const state of route) context.lineTo(...pointOf(state));
    });
  }
}

// The number line: cells, the arrays under them, the move as an arc, and a minimap.
import { clamp } from "../../clamp.js";
import { UNSEEN } from "../../engine/run.js";
import { formatState, grouped } from "../../locales/format.js";
import { Camera } from "../../views/camera.js";
import * as pen from "../../views/pen.js";
import { raster } from "../../views/raster.js";
import { contains, focusOf, NOWHERE } from "../../views/scene.js";
import { endNames, hasOwnMoves } from "./form.js";
import { drawLevelChart, roundUp } from "./level-chart.js";
import { labelOf } from "./moves.js";
import { drawRouteStack } from "./route-stack.js";

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {import("../../views/scene.js").Point} Point */
/** @typedef {import("../../engine/run.js").Facts} Facts */

const MINIMAP_HEIGHT = 8;
const LEAST_ARC = 100;

/** The scale at which a position's digits fit its cell. @param {number} position @param {number} fontSize */
const widthFor = (position, fontSize) => pen.widthOf(position) * fontSize + 2;

/** @param {import("../../engine/run.js").Run} run */
function partThatMatters(run) {
  const ends = [run.start, run.goal ?? 0];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const margin = Math.max(3, Math.ceil((high - low) / 4));
  const first = low <= 2 * margin ? run.first : low - margin;
  return { x: first, y: 0, width: Math.min(run.columns, high + margin + 1) - first, height: 0 };
}

export class LineView {
  camera = new Camera();
  #box = NOWHERE;
  #minimap = NOWHERE;
  #first = 0;
  #length = 0;
  /** @type {(point: Point) => boolean} */
  isBlank = () => true;

  boxAt() {
    return this.#box;
  }

  /** @param {number[]} state */
  reveal([position]) {
    this.camera.reveal(this.#box, [position + 0.5, 0]);
  }

  /** @param {Point} point */
  stateAt(point) {
    const position = Math.floor(this.camera.toWorld(this.#box, point)[0]);
    return contains(this.#box, point) && position >= this.#first && position < this.#length
      ? position
      : null;
  }

  /** @param {Point} point */
  press(point) {
    const map = this.#minimap;
    if (!contains(pen.grow(map, 8), point)) return false;
    this.camera.lookAt([((point[0] - map.x) / map.width) * this.#length, 0]);
    return true;
  }

  /** The middle of a position's cell. @param {number} position */
  #xOf = (position) => this.camera.toScreen(this.#box, [position + 0.5, 0])[0];

  /** @param {Scene} scene */
  draw(scene) {
    const { run, at, width, height } = scene;
    const narrow = width < 480;
    const gutter = narrow ? 42 : 58;
    const box = { x: gutter, y: 0, width: width - gutter - (narrow ? 4 : 14), height: height - 24 };
    [this.#box, this.#first, this.#length] = [box, run.first, run.columns];
    this.#aim(scene);

    const { scale } = this.camera;
    const first = Math.max(run.first, Math.floor(this.camera.x - box.width / 2 / scale));
    const count = Math.min(run.columns - first, Math.ceil(box.width / scale) + 1);
    const samples = Math.min(count, Math.ceil(box.width));
    const visible = run.facts(at.step, [first, 0, count, 1, samples, 1, 0]);

    const cellHeight = clamp(Math.min(scale - 3, height / 10), 22, 42);
    const cellsY = clamp(height * 0.17, 46, 92) + cellHeight / 2;
    const rowHeight = clamp(height / 20, 18, 24);
    const arrays = run.problem.secondArray ? ["time", run.problem.secondArray] : ["time"];
    const rowY = (/** @type {number} */ row) => cellsY + cellHeight / 2 + (row + 0.65) * rowHeight;
    const legible = scale >= widthFor(first + count - 1, 9);
    const labels = legible ? arrays : [];

    for (const [row, name] of ["x", ...labels].entries()) {
      pen.text(scene, name, [gutter - 7, row ? rowY(row - 1) : cellsY], { align: "right" });
    }
    const flagsY = rowY(arrays.length);
    pen.clipped(scene, box, () => {
      for (const end of scale >= 12 ? [run.start, run.goal ?? 0] : []) {
        const column = {
          x: this.#xOf(end) - scale / 2,
          y: cellsY - cellHeight / 2 - 2,
          width: scale,
        };
        pen.outline(scene, scene.palette.edge, 1, { ...column, height: flagsY + 9 - column.y }, 6);
      }
      if (scale >= 4) this.#drawCells(scene, visible, cellsY, cellHeight, legible);
      else {
        const strip = { x: this.#xOf(first - 0.5), y: cellsY - cellHeight / 2 };
        raster(scene, [first, 0, count, 1], 0, {
          ...strip,
          width: count * scale,
          height: cellHeight,
        });
      }
      for (const [row, name] of labels.entries()) this.#drawArray(scene, visible, name, rowY(row));
      if (!legible) this.#drawTicks(scene, first, count, rowY(0));
      for (const id of scene.ringed) {
        const cell = pen.around([this.#xOf(id), cellsY], Math.max(2, scale - 3), cellHeight);
        pen.selection(scene, cell, 5);
      }
    });
    this.#drawEnds(scene, flagsY);
    const top = flagsY + 12;
    const chart = { ...box, y: top, height: box.height - top };
    const isOnChart = drawLevelChart(scene, chart, visible, this.#xOf, scale);
    this.isBlank = (point) => Math.abs(point[1] - cellsY) > cellHeight / 2 + 8 && !isOnChart(point);
    this.#drawMove(scene, cellsY - cellHeight / 2 - 3);
    if (at.recovered && run.problem.secondArray === "prev") drawRouteStack(scene, box);
    this.#drawMinimap(scene, first, count);
  }

  /** @param {Scene} scene */
  #aim(scene) {
    const [{ run }, box, focus] = [scene, this.#box, focusOf(scene)];
    const home = partThatMatters(run);
    const last = home.x + home.width - 1;
    this.camera.mode ??= box.width / home.width >= widthFor(last, 8) ? "fit" : "follow";
    const world = { x: run.first, y: 0, width: run.columns - run.first, height: 0 };
    const readable = Math.max(30, widthFor(run.columns - 1, 12) + 8);
    this.camera.aim(
      { box, world, home, focus: focus === null ? null : [focus + 0.5, 0], readable, largest: 64 },
      scene,
    );
  }

  /** The largest type in which a number fits a cell. @param {number} number */
  #fontFor(number) {
    const room = this.camera.scale - (this.camera.scale > 24 ? 9 : 2);
    return clamp(room / pen.widthOf(number), 9, 15);
  }

  /** @param {Scene} scene @param {Facts[]} visible @param {number} y @param {number} height @param {boolean} legible */
  #drawCells(scene, visible, y, height, legible) {
    const { scale } = this.camera;
    const size = this.#fontFor(visible.at(-1)?.id ?? 0);
    for (const facts of visible) {
      /** @type {Point} */
      const centre = [this.#xOf(facts.id), y];
      const cell = pen.around(centre, scale - (scale > 24 ? 3 : 1), height);
      pen.tile(scene, facts, cell, Math.min(5, scale / 5));
      const colour = pen.coloursOf(scene, facts)[1];
      if (legible)
        pen.text(scene, facts.id, centre, { size, colour, bold: facts.status !== UNSEEN });
    }
  }

  /** @param {Scene} scene @param {Facts[]} visible @param {string} name @param {number} y */
  #drawArray(scene, visible, name, y) {
    const { palette, at, phase } = scene;
    const { kind, state } = at.event ?? {};
    const written =
      kind === "enqueue" || kind === "relax" || (kind === "count" && name === "count");
    for (const { id, value, count, parent } of visible) {
      const number = name === "time" ? value : name === "count" ? count : (parent ?? -1);
      const x = this.#xOf(id);
      if (number < 0) {
        pen.text(scene, "·", [x, y], { colour: palette.edge });
        continue;
      }
      const changed = written && state?.[0] === id;
      const size = Math.min(14, this.#fontFor(Math.max(10, number)));
      const cell = pen.around([x, y], this.camera.scale - 2, Math.min(17, size + 5));
      if (changed) pen.outline(scene, pen.moveColour(scene), 1.5, cell, 4);
      const rise = changed ? (1 - phase) * 8 : 0;
      pen.text(scene, number, [x, y + rise], { size, colour: palette.ink, bold: changed });
    }
  }

  /** @param {Scene} scene @param {number} first @param {number} count @param {number} y */
  #drawTicks(scene, first, count, y) {
    const gap = roundUp((widthFor(first + count, 12) + 28) / this.camera.scale);
    for (let position = Math.ceil(first / gap) * gap; position < first + count; position += gap) {
      const x = this.#xOf(position);
      const half = widthFor(position, 12) / 2 + 3;
      pen.stroke(scene, scene.palette.edge, 1, () => pen.segment(scene, [x, y - 11], [x, y - 6]));
      const labelX = clamp(x, this.#box.x + half, this.#box.x + this.#box.width - half);
      pen.text(scene, grouped(position), [labelX, y + 2]);
    }
  }

  /** The start and the goal, under their cells or at the edge that they are beyond. @param {Scene} scene @param {number} y */
  #drawEnds(scene, y) {
    const { run, palette } = scene;
    const [left, right] = [this.#box.x, this.#box.x + this.#box.width];
    const [start, goal] = endNames(run.problem);
    /** @type {[string, number][]} */
    const ends = [
      [start, run.start],
      [goal, run.goal ?? 0],
    ];
    /** @type {string[][]} */
    const [before, after] = [[], []];
    const roomy = this.camera.scale >= 34;
    /** @type {Record<string, string>} */
    const words = { [start]: scene.t.start, [goal]: scene.t.goal };
    const style = { colour: palette.ink, bold: true, size: 11 };
    const together = Math.abs(this.#xOf(ends[0][1]) - this.#xOf(ends[1][1])) < 12;
    for (const [name, position] of ends) {
      const x = this.#xOf(position);
      if (x < left || x > right) (x < left ? before : after).push(`${name} = ${position}`);
      else if (!together)
        pen.text(scene, roomy ? words[name] : name, [clamp(x, left, right - 4), y], style);
      else if (name === start) pen.text(scene, `${start}, ${goal}`, [x, y], style);
    }
    if (before.length) pen.text(scene, `← ${before.join(", ")}`, [left, y], { align: "left" });
    if (after.length) pen.text(scene, `${after.join(", ")} →`, [right, y], { align: "right" });
  }

  /** @param {Scene} scene @param {number} y */
  #drawMove(scene, y) {
    const { at, palette } = scene;
    const box = this.#box;
    /** @type {Point} */
    const limits = [box.x, box.x + box.width];
    /** Where an arc meets a position: on its cell, or on a chip at the edge. @param {number} position @param {string} colour @returns {Point} */
    const landing = (position, colour) => {
      const x = this.#xOf(position);
      if (x >= limits[0] && x <= limits[1]) return [x, y];
      const words = x < limits[0] ? `← ${position}` : `${position} →`;
      pen.chip(scene, words, [x, y - 10], colour, limits);
      const inset = pen.widthOf(words) * 6 + 7;
      return [clamp(x, limits[0] + inset, limits[1] - inset), y - 24];
    };
    const walksBack = at.event?.kind === "path" && at.recovered > 1;
    const origin = walksBack ? scene.run.route[at.recovered - 2] : at.current;
    if (scene.fast || origin === null) return;
    const from = landing(origin, walksBack ? palette.route : palette.current);
    if (!(at.event?.from || walksBack) || !at.event?.state) return;

    const [target, colour] = [at.event.state[0], pen.moveColour(scene)];
    const side = (/** @type {number} */ position) =>
      Math.sign(this.#xOf(position) - clamp(this.#xOf(position), ...limits));
    if (side(origin) && side(origin) === side(target)) {
      const words = walksBack ? `${target}` : `${origin} ${labelOf(at.move)} = ${target}`;
      return pen.chip(scene, words, [this.#xOf(target), y - 33], colour, limits);
    }
    const room = Math.abs(clamp(this.#xOf(target), ...limits) - from[0]);
    // So near the edge, an arc and its label would cover the chip that it lands on.
    if (side(target) && room < LEAST_ARC && !walksBack && hasOwnMoves(scene.run.problem)) {
      const words = `${labelOf(at.move)} = ${formatState([target])}`;
      return pen.chip(scene, words, [from[0], y - 14], colour, limits);
    }
    const to = landing(target, colour);
    if (target === origin) [from[0], to[0]] = [from[0] - 7, to[0] + 7];
    const peak = y - clamp(Math.abs(to[0] - from[0]) / 3, 18, y - 22);
    const middle = (from[0] + to[0]) / 2;
    pen.move(scene, from, [middle, 2 * peak - (from[1] + to[1]) / 2], to);
    if (!walksBack) pen.chip(scene, labelOf(at.move), [middle, peak - 11], colour);
  }

  /** @param {Scene} scene @param {number} first @param {number} count */
  #drawMinimap(scene, first, count) {
    const { run, palette, height } = scene;
    const last = grouped(run.columns - 1);
    const width = Math.max(1, this.#box.width - widthFor(run.columns, 11) - 12);
    const map = { x: this.#box.x, y: height - 15, width, height: MINIMAP_HEIGHT };
    this.#minimap = map;
    raster(scene, [run.first, 0, run.columns - run.first, 1], 0, map);
    const unit = width / (run.columns - run.first);
    const shown = {
      ...map,
      x: map.x + (first - run.first) * unit,
      width: Math.max(2, count * unit),
    };
    pen.outline(scene, palette.muted, 1.25, pen.grow(shown, 2), 2);
    pen.text(scene, run.first, [map.x - 8, map.y + 4], { size: 11, align: "right" });
    pen.text(scene, last, [map.x + width + 8, map.y + 4], { size: 11, align: "left" });
  }
}

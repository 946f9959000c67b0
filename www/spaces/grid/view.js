// A grid, with a panel for each number of walls broken where those are counted.

import { wordsOf } from "../../catalogue.js";
import { clamp } from "../../clamp.js";
import { MERGED } from "../../engine/run.js";
import { Camera } from "../../views/camera.js";
import * as pen from "../../views/pen.js";
import { raster } from "../../views/raster.js";
import { centreOf, contains, focusOf, NOWHERE } from "../../views/scene.js";
import { drawCells, drawRoute, drawWavefront } from "./cells.js";
import { between, drawField } from "./field.js";
import { drawFarthest, drawScan, drawWayOut, OVERSHOOT, shareInside } from "./guides.js";
import { drawLabels } from "./labels.js";
import { LARGEST_CELL, layOut } from "./layout.js";
import { hasWaves } from "./waves.js";

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {import("../../views/scene.js").Point} Point */
/** @typedef {import("./layout.js").Panel} Panel */

const SMALLEST_DRAWN_CELL = 13;
/** A longer queue is no thin line, and a sample of it would be only noise. */
const LONGEST_WAVEFRONT = 20_000;

export class GridView {
  camera = new Camera();
  legibleScale = SMALLEST_DRAWN_CELL;
  /** @type {Panel[]} */
  #panels = [];
  /** The layer that the user chose for the large panel. @type {number | null} */
  #pinned = null;

  /** @param {Point} point */
  #panelAt(point) {
    return this.#panels.find(({ box }) => contains(box, point));
  }

  /** @param {Point} point */
  boxAt(point) {
    const panel = this.#panelAt(point);
    return (panel?.thumbnail === false ? panel : this.#panels[0])?.box ?? NOWHERE;
  }

  /** @param {number[]} state */
  reveal([row, column]) {
    this.camera.reveal(this.#panels[0].box, [column + 0.5, row + 0.5]);
  }

  /** @param {Point} point @param {Scene["run"]} run @param {number} step */
  stateAt(point, run, step) {
    const panel = this.#panelAt(point);
    if (!panel || panel.thumbnail) return null;
    const [column, row] = this.camera.toWorld(panel.box, point).map(Math.floor);
    return (
      run.facts(step, [column, row, 1, 1, 1, 1, Math.min(panel.layer, run.layers - 1)])[0]?.id ??
      null
    );
  }

  /** @param {Point} point */
  press(point) {
    const panel = this.#panelAt(point);
    if (!panel?.thumbnail) return false;
    this.#pinned = this.#pinned === panel.layer ? null : panel.layer;
    return true;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { run, at, selected } = scene;
    const { camera } = this;
    camera.mode ??= "fit";
    const focus = focusOf(scene);
    const [row, column, layer] = run.placeOf(focus ?? run.start);
    const spare = run.problem.content === "runner-and-fires" ? OVERSHOOT / 2 : 0;
    const room = { ...scene, width: scene.width - spare, height: scene.height - spare };
    this.#panels = layOut(room, MERGED, this.#pinned ?? layer, camera.mode === "fit");
    const world = { x: 0, y: 0, width: run.columns, height: run.rows };
    const [large] = this.#panels;
    /** @type {Point | null} */
    const point = focus === null ? null : [column + 0.5, row + 0.5];
    const framing = { world, home: world, focus: point, readable: 34, largest: LARGEST_CELL };
    camera.aim({ box: large.box, ...framing }, scene);

    if (large.layer === MERGED) {
      // Layers take turns in the queue, so only a slow, close look follows the current one.
      const close = !scene.fast && at.current !== null && camera.scale >= SMALLEST_DRAWN_CELL;
      const chosen = this.#pinned ?? (selected === null ? null : selected % run.layers);
      large.layer = Math.min(chosen ?? (close ? layer : MERGED), run.layers - 1);
    }
    for (const panel of this.#panels) this.#drawPanel(scene, panel, large.layer);
    this.#drawHops(scene);
    this.#drawMove(scene);
  }

  /** @param {Scene} scene @param {Panel} panel */
  #scaleOf({ run }, { box, thumbnail }) {
    return thumbnail ? Math.min(box.width / run.columns, box.height / run.rows) : this.camera.scale;
  }

  /** The middle of a cell. @param {Scene} scene @param {Panel} panel @param {number} row @param {number} column @returns {Point} */
  #pointIn(scene, panel, row, column) {
    if (!panel.thumbnail) return this.camera.toScreen(panel.box, [column + 0.5, row + 0.5]);
    const [[x, y], scale, { run }] = [centreOf(panel.box), this.#scaleOf(scene, panel), scene];
    return [x + (column + 0.5 - run.columns / 2) * scale, y + (row + 0.5 - run.rows / 2) * scale];
  }

  /** Where a state is best seen, if it is in sight. @param {Scene} scene @param {number[]} state */
  #locate(scene, [row, column, layer = 0]) {
    const panel = this.#panels.find(
      (shown) =>
        [layer, MERGED].includes(shown.layer) && (shown.layer !== MERGED || !shown.thumbnail),
    );
    if (!panel) return null;
    const point = this.#pointIn(scene, panel, row, column);
    const scale = this.#scaleOf(scene, panel);
    return contains(pen.grow(panel.box, scale), point) ? { panel, point, scale } : null;
  }

  /** @param {Scene} scene @param {Panel} panel @param {number} featured */
  #drawPanel(scene, panel, featured) {
    const { run, at, palette, t } = scene;
    const { box, layer, thumbnail } = panel;
    const scale = this.#scaleOf(scene, panel);
    /** @param {number} row @param {number} column */
    const pointOf = (row, column) => this.#pointIn(scene, panel, row, column);
    const [left, top] = pointOf(-0.5, -0.5);
    const column = clamp(Math.floor((box.x - left) / scale + 1e-6), 0, run.columns - 1);
    const row = clamp(Math.floor((box.y - top) / scale + 1e-6), 0, run.rows - 1);
    const columns = clamp(
      Math.ceil((box.x + box.width - left) / scale) - column,
      1,
      run.columns - column,
    );
    const rows = clamp(Math.ceil((box.y + box.height - top) / scale) - row, 1, run.rows - row);
    const part = [column, row, columns, rows];
    const shown = {
      x: left + column * scale,
      y: top + row * scale,
      width: columns * scale,
      height: rows * scale,
    };
    const detailed = scale >= SMALLEST_DRAWN_CELL && !thumbnail;
    const { breaksWalls, content, frontier, layered, sweeps } = run.problem;

    pen.clipped(scene, pen.grow(box, detailed || thumbnail ? 1 : 4), () => {
      if (detailed && breaksWalls) drawCells(scene, part, layer, pointOf, scale);
      else if (detailed) drawField(scene, part, pointOf, scale);
      else {
        const inks = content === "land" ? palette.seaInks : undefined;
        const waveInks = hasWaves(run.problem) ? palette.waveInks : undefined;
        pen.clipped(scene, box, () =>
          raster(scene, part, layer, shown, thumbnail ? 0.6 : scene.ratio, { inks, waveInks }),
        );
        const isThin = breaksWalls || at.waiting < LONGEST_WAVEFRONT;
        if (!thumbnail && scale < 2 && isThin) drawWavefront(scene, layer, pointOf);
        if (!thumbnail) drawRoute(scene, layer, pointOf, clamp(scale * 0.6, 2.5, 5));
      }
      if (sweeps) drawScan(scene, pointOf);
      /** @param {number | null} id @param {(box: import("../../views/scene.js").Box) => void} draw */
      const mark = (id, draw) => {
        const [itsRow, itsColumn, itsLayer] = run.placeOf(id ?? 0);
        if (id === null || (layer !== MERGED && layer !== itsLayer)) return;
        draw(pen.around(pointOf(itsRow, itsColumn), Math.max(scale - 4, 5)));
      };
      if (!thumbnail && !scene.fast && (!detailed || layer === MERGED)) {
        mark(at.current, (cell) => pen.outline(scene, palette.current, 2.5, pen.grow(cell, 2), 5));
      }
      for (const id of thumbnail ? [] : scene.ringed)
        mark(id, (cell) => pen.selection(scene, pen.grow(cell, -1), 4));
    });

    const active = thumbnail
      ? layer === featured
      : at.current !== null && at.current % run.layers === layer;
    const style = { colour: active ? palette.ink : palette.muted, bold: active || !thumbnail };
    const middle = box.x + box.width / 2;
    const edge = Math.max(box.y, top);
    if (thumbnail) {
      pen.text(scene, layer === MERGED ? t.allLayersShort : layer, [middle, edge - 8], {
        ...style,
        size: 11,
      });
      if (active) pen.outline(scene, palette.accent, 1.5, pen.grow(shown, 1.5), 2);
      return;
    }
    const inLayer = layer === MERGED ? t.allLayers : t.wallsBroken(layer);
    const { caption, measure } = wordsOf(run.problem, t);
    const title = layered ? inLayer : (caption ?? (frontier === "stack" ? t.graph.depth : measure));
    const maxWidth = box.width + 18;
    pen.text(scene, title, [middle, edge - (detailed || !breaksWalls ? 26 : 13)], {
      ...style,
      size: 13,
      maxWidth,
    });
    if (detailed) this.#drawIndices(scene, box, part, pointOf, [Math.max(box.x, left), edge]);
    if (breaksWalls) return;
    pen.clipped(scene, pen.grow(box, OVERSHOOT), () => {
      if (content === "runner-and-fires") drawWayOut(scene, pointOf, scale);
      if (content === "sources" && !detailed) drawFarthest(scene, pointOf);
      drawLabels(scene, part, pointOf, scale, detailed);
    });
  }

  /** @param {Scene} scene @param {import("../../views/scene.js").Box} box @param {number[]} part @param {(row: number, column: number) => Point} pointOf @param {Point} corner */
  #drawIndices(scene, box, [column, row, columns, rows], pointOf, [left, top]) {
    const size = scene.run.problem.breaksWalls ? 10 : 12;
    const crowded = String(column + columns).length * size * 0.7 + 2 > this.camera.scale;
    for (let index = column; index < column + columns; index++) {
      const [x] = pointOf(0, index);
      if (x < box.x || x > box.x + box.width || (crowded && index % 5)) continue;
      pen.text(scene, index, [x, top - 7], { size });
    }
    for (let index = row; index < row + rows; index++) {
      const [, y] = pointOf(index, 0);
      if (y < box.y || y > box.y + box.height) continue;
      pen.text(scene, index, [left - 3, y], {
        size,
        align: "right",
        maxWidth: Math.max(14, left - 4),
      });
    }
  }

  /** Where the route breaks a wall, and so changes panel. @param {Scene} scene */
  #drawHops(scene) {
    const { run, at, palette, context } = scene;
    if (this.#panels[0].layer === MERGED) return;
    pen.stroke(
      scene,
      palette.route,
      2,
      () => {
        for (let index = 1; index < at.recovered; index++) {
          const [before, after] = [run.route[index], run.route[index - 1]];
          if (before % run.layers === after % run.layers) continue;
          const [from, to] = [before, after].map((id) => this.#locate(scene, run.placeOf(id)));
          if (!from || !to || (from.panel.thumbnail && to.panel.thumbnail)) continue;
          const [start, bend, end] = curveBetween(from, to);
          context.moveTo(...start);
          context.quadraticCurveTo(...bend, ...end);
        }
      },
      [5, 4],
    );
  }

  /** @param {Scene} scene */
  #drawMove(scene) {
    const { run, at } = scene;
    const { from: tried, state, reason, kind } = at.event ?? {};
    // A depth-first search enters a state in the step that moves to it.
    const parent = kind === "visit" && at.move ? run.factsOf(at.step, state)?.parent : null;
    const origin = parent == null ? tried : run.stateOf(parent);
    if (scene.fast || !origin || !state || this.camera.scale < 6) return;
    // With no break left, the move has no layer to land in: it stops at the wall.
    const target = reason === "no-break" ? [state[0], state[1], origin[2]] : state;
    const [from, inSight] = [origin, target].map((place) => this.#locate(scene, place));
    if (!from || (!inSight && run.problem.breaksWalls)) return;
    // A long move may leave the window.
    const to = inSight ?? { ...from, point: this.#pointIn(scene, from.panel, state[0], state[1]) };
    const [start, bend, end] = curveBetween(from, to);
    if (reason === "outside") {
      // It stops at the border, short of the title.
      const border = between(from.point, to.point, shareInside(run, origin, state));
      return pen.move(scene, start, pen.bow(start, border, 0), border);
    }
    pen.move(scene, start, bend, end);
    if (from.panel === to.panel) return;
    const middle = start.map((value, axis) => (value + 2 * bend[axis] + end[axis]) / 4);
    pen.chip(scene, scene.t.breakWall, [middle[0], Math.max(11, middle[1])], pen.moveColour(scene));
  }
}

/** Start, bend and end of a move, stopping short of the numbers in both cells. @param {{ panel: Panel, point: Point, scale: number }} from @param {typeof from} to @returns {[Point, Point, Point]} */
function curveBetween(from, to) {
  const bend = pen.bow(from.point, to.point, from.panel === to.panel ? 0 : 0.22);
  /** @param {typeof from} end @returns {Point} */
  const trimmed = ({ point: [x, y], scale }) => {
    const share =
      (scale * (scale < 44 ? 0.36 : 0.26)) / (Math.hypot(bend[0] - x, bend[1] - y) || 1);
    return [x + (bend[0] - x) * share, y + (bend[1] - y) * share];
  };
  return [trimmed(from), bend, trimmed(to)];
}

// A grid, with a panel for each number of walls broken where those are counted.

import { wordsOf } from "../../catalogue.js";
import { clamp } from "../../clamp.js";
import { MERGED } from "../../engine/run.js";
import { backdrop } from "../../views/backdrop.js";
import { Camera } from "../../views/camera.js";
import * as pen from "../../views/pen.js";
import { centreOf, contains, focusOf, NOWHERE } from "../../views/scene.js";
import { AXIS, drawAxes } from "./axes.js";
import { shareInside } from "./guides.js";
import { hasAxes, largestCell, layOut } from "./layout.js";
import { drawGround, drawMarks } from "./panel.js";
import { between, patchOf, SMALLEST_TILE } from "./patch.js";
import { routesOf } from "./route.js";

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {import("../../views/scene.js").Point} Point */
/** @typedef {import("./layout.js").Panel} Panel */
/** @typedef {import("./route.js").Route} Route */

export class GridView {
  camera = new Camera();
  legibleScale = SMALLEST_TILE;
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
    this.#panels = layOut(scene, MERGED, this.#pinned ?? layer, camera.mode === "fit");
    const world = { x: 0, y: 0, width: run.columns, height: run.rows };
    const [large] = this.#panels;
    // Halfway to the move's target, so that a camera which follows has both in sight.
    const [toRow, toColumn] = (at.event?.from && at.event.state) || [row, column];
    /** @type {Point | null} */
    const point = focus === null ? null : [(column + toColumn + 1) / 2, (row + toRow + 1) / 2];
    const framing = { world, home: world, focus: point, readable: 34, largest: largestCell(scene) };
    camera.aim({ box: large.box, ...framing }, scene);

    if (large.layer === MERGED) {
      // Layers take turns in the queue, so only a slow, close look follows the current one.
      const close = !scene.fast && at.current !== null && camera.scale >= SMALLEST_TILE;
      const chosen = this.#pinned ?? (selected === null ? null : selected % run.layers);
      large.layer = Math.min(chosen ?? (close ? layer : MERGED), run.layers - 1);
    }
    const drawPanels = () => {
      const routes = routesOf(scene, camera.scale);
      for (const panel of this.#panels) this.#drawPanel(scene, panel, large.layer, routes);
    };
    // A sweep's scan moves among the panel's own marks.
    if (run.problem.sweeps) drawPanels();
    else backdrop(scene, drawPanels);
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

  /** @param {Scene} scene @param {Panel} panel @param {number} featured @param {Route[]} routes */
  #drawPanel(scene, panel, featured, routes) {
    const { run, at, palette, t } = scene;
    const { box, layer, thumbnail } = panel;
    const patch = patchOf(scene, panel, this.#scaleOf(scene, panel), (row, column) =>
      this.#pointIn(scene, panel, row, column),
    );
    drawGround(scene, patch, routes, thumbnail);

    const active = thumbnail
      ? layer === featured
      : at.current !== null && at.current % run.layers === layer;
    const style = { colour: active ? palette.ink : palette.muted, bold: active || !thumbnail };
    const middle = box.x + box.width / 2;
    const edge = Math.max(box.y, patch.shown.y);
    if (thumbnail) {
      pen.text(scene, layer === MERGED ? t.allLayersShort : layer, [middle, edge - 8], style);
      if (active) pen.outline(scene, palette.accent, 1.5, pen.grow(patch.shown, 1.5), 2);
      return;
    }
    const { layered, frontier } = run.problem;
    const axes = hasAxes(scene);
    const inLayer = layer === MERGED ? t.allLayers : t.wallsBroken(layer);
    const { caption, measure } = wordsOf(run.problem, t);
    const held = caption ?? (frontier === "calls" ? t.graph.depth : measure);
    const title = layered ? inLayer : t.atEachCell(held);
    const y = edge - 12 - (axes ? AXIS : 0);
    const size = box.width < 120 ? 12 : 13;
    if (axes || layered)
      pen.text(scene, title, [middle, y], {
        ...style,
        size,
        maxWidth: layered ? box.width + 18 : scene.width,
      });
    if (axes) drawAxes(scene, patch);
    drawMarks(scene, patch);
  }

  /** @param {Scene} scene */
  #drawMove(scene) {
    const { run, at } = scene;
    const { from: tried, state, reason, kind } = at.event ?? {};
    // A depth-first search enters a state in the step that moves to it.
    const parent = kind === "visit" && at.move ? run.factsOf(at.step, state)?.parent : null;
    const origin = parent == null ? tried : run.stateOf(parent);
    if (scene.fast || !state) return;
    if (!origin) {
      const dropped = kind === "skip" && this.#locate(scene, state);
      return dropped && pen.cross(scene, cornerOf(dropped), reachIn(dropped));
    }
    // With no break left, the move has no layer to land in: it stops at the wall.
    const target = reason === "no-break" ? [state[0], state[1], origin[2]] : state;
    const [from, inSight] = [origin, target].map((place) => this.#locate(scene, place));
    if (!from) return;
    // A long move may leave the window.
    const to = inSight ?? { ...from, point: this.#pointIn(scene, from.panel, state[0], state[1]) };
    // An arrow would hide cells this small.
    if (from.panel === to.panel && from.scale < SMALLEST_TILE && kind === "skip")
      return pen.cross(scene, to.point, reachIn(to));
    if (from.panel === to.panel && from.scale < 10)
      return pen.fill(scene, pen.moveColour(scene), pen.around(to.point, 5), 3);
    const [start, bend, end] = curveBetween(from, to);
    const reach = reachIn(to);
    if (reason === "outside") {
      // It stops just inside the border, short of the axes' numbers.
      const border = between(from.point, to.point, shareInside(run, origin, state) - 0.07);
      return pen.move(scene, start, pen.bow(start, border, 0), border, { reach });
    }
    // A cross is wider than an arrowhead, and stays on the cell's edge to be clear of its number.
    pen.move(scene, start, bend, kind === "skip" ? edgeOf(to, bend) : end, { reach });
    if (run.problem.zeroOne && kind !== "skip") {
      // The cost goes on the side of the target that the arrow leaves free.
      const lift = (from.point[1] < to.point[1] ? 1 : -1) * Math.max(to.scale / 2, 16);
      const y = clamp(to.point[1] + lift, 11, scene.height - 11);
      pen.chip(
        scene,
        `+${at.cost}`,
        [to.point[0], y],
        at.cost ? scene.palette.rejected : scene.palette.route,
      );
    }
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

/** Where a line from a cell's middle leaves the cell. @param {{ point: Point, scale: number }} cell @param {Point} towards */
function edgeOf({ point, scale }, towards) {
  const away = Math.max(...point.map((length, axis) => Math.abs(towards[axis] - length)));
  return between(point, towards, scale / 2 / (away || 1));
}

/** A place in a cell that is clear of its number. @param {{ point: Point, scale: number }} cell @returns {Point} */
const cornerOf = ({ point: [x, y], scale }) => [x + 0.3 * scale, y - 0.3 * scale];

/** Half the width of a cross in a cell. @param {{ scale: number }} cell */
const reachIn = ({ scale }) => clamp(scale / 9, 3, 5);

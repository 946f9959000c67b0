// The number line: cells and tails, the arrays under them, the move as an arc, and the search tree.
import { UNSEEN } from "../../engine/run.js";
import { Camera } from "../../views/camera.js";
import * as pen from "../../views/pen.js";
import { centreOf, contains, NOWHERE } from "../../views/scene.js";
import { drawArcs, drawMove } from "./arcs.js";
import { cellOf, drawCells, LEAST_CELL } from "./cells.js";
import { layOut } from "./layout.js";
import { drawLevelChart } from "./level-chart.js";
import { reachOf } from "./reach.js";
import { drawRouteStack } from "./route-stack.js";
import { answerLegs, tracedLegs, treeLegs } from "./routes.js";

/** @import { Box, Point, Scene } from "../../views/scene.js" */
/** @import { Layout } from "./layout.js" */

/** By how many pixels a tap may miss a state. */
const SLACK = 8;
const MOST_ARROWS = 80;

/** The window's cells if it is coarse enough to have any, and the reached states that can be told apart. @param {Scene} scene @param {Layout} layout */
function statesInSight({ run, at }, { axis, pins }) {
  const { low, high } = axis.window;
  const length = axis.widthOf(low) >= LEAST_CELL ? high - low : 0;
  const { earliest } = reachOf(run);
  const ids = new Set(Array.from({ length }, (_, index) => low + index));
  for (const position of pins.keys()) ids.add(position);
  if (at.pushes <= earliest.length) for (const id of earliest.slice(0, at.pushes)) ids.add(id);
  else for (let x = axis.whole.left; x < axis.whole.right; x += 1.5) ids.add(axis.positionAt(x));
  const onLine = [...ids].filter((id) => id >= run.first && id < run.columns);
  const facts = run.vertexFacts(at.step, onLine);
  return [facts.slice(0, length), facts.filter(({ status }) => status !== UNSEEN)];
}

export class LineView {
  camera = new Camera();
  /** The tails are sized by how far the whole search goes. */
  isProvisional = false;
  /** As last drawn. @type {Layout | null} */
  layout = null;
  /** What can be tapped, the most prominent first. @type {{ id: number, box: Box }[]} */
  #targets = [];

  boxAt() {
    return this.layout?.box ?? NOWHERE;
  }

  /** A selected state is always pinned, so the camera need not move. */
  reveal() {}

  /** @param {Point} point */
  #targetAt(point) {
    /** @param {{ box: Box }} target */
    const distance = ({ box }) => Math.hypot(...centreOf(box).map((at, axis) => at - point[axis]));
    const near = this.#targets.filter(({ box }) => contains(pen.grow(box, SLACK), point));
    return (
      near.find(({ box }) => box.width > SLACK && contains(box, point)) ??
      near.sort((a, b) => distance(a) - distance(b))[0]
    );
  }

  /** @param {Point} point */
  isBlank(point) {
    return !this.#targetAt(point);
  }

  /** @param {Point} point @param {Scene["run"]} run */
  stateAt(point, run) {
    const { layout } = this;
    const column = layout && contains(layout.box, point) ? [layout.axis.positionAt(point[0])] : [];
    return this.#targetAt(point)?.id ?? run.idOf(column);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { run, at, palette, width, height } = scene;
    const layout = layOut(scene, this.camera, pen.widthOf(0) * 12);
    [this.layout, this.isProvisional] = [layout, !run.complete];
    const [cells, reached] = statesInSight(scene, layout);
    const routes = { answer: answerLegs(scene, layout.xOf), traced: tracedLegs(scene, layout.xOf) };

    drawCells(scene, layout, cells, reached);
    const y = layout.treeTop;
    const nodes =
      y === null
        ? []
        : drawLevelChart(scene, layout, { x: 0, y, width, height: height - y }, reached, routes);
    if (scene.shows("arrows", false)) {
      const shown = reached.length > MOST_ARROWS ? cells : reached;
      drawArcs(scene, layout, treeLegs(scene, shown), palette.muted, 1, true);
    }
    if (y === null) {
      // While the route is walked back, its latest move is the step's own arc.
      if (at.event?.kind === "done") drawArcs(scene, layout, routes.answer, palette.route, 2.5);
      drawArcs(scene, layout, routes.traced, palette.accent, 2);
    }
    drawMove(scene, layout);
    if (at.recovered && run.problem.secondArray === "prev") drawRouteStack(scene);

    const pinned = [...layout.pins.keys()].filter((position) => run.idOf([position]) !== null);
    const onLine = [...pinned, ...[...cells, ...reached].map(({ id }) => id)];
    this.#targets = [...onLine.map((id) => ({ id, box: cellOf(layout, id) })), ...nodes];
  }
}

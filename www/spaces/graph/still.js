// A small graph by itself, with no table and no camera: for a worksheet, and for the gallery.
import { centreOf } from "../../views/scene.js";
import { Diagram } from "./diagram.js";
import { drawingOf } from "./drawing.js";
import { boundsOf } from "./geometry.js";

/** @import { Point, Scene } from "../../views/scene.js" */

const LARGEST_SCALE = 100;

/** Returns the pixels that it had for an edge. @param {Scene} scene @param {number} margin */
export function drawStill(scene, margin, withLabels = true) {
  const { run, width, height } = scene;
  const drawing = drawingOf(run);
  const bounds = boundsOf(drawing.points);
  const scale = Math.min(
    LARGEST_SCALE,
    (width - 2 * margin) / bounds.width,
    (height - 1.6 * margin) / bounds.height,
  );
  const [middleX, middleY] = centreOf(bounds);
  /** @type {Point[]} */
  const points = drawing.points.map(([x, y]) => [
    width / 2 + (x - middleX) * scale,
    height / 2 + (y - middleY) * scale,
  ]);
  const bends = drawing.bends.map((bend) => bend * scale);
  const diagram = new Diagram(scene, drawing, points, bends, scale);
  const whole = { x: 0, y: 0, width, height };
  diagram.draw(whole, withLabels);
  if (withLabels) diagram.drawEnds(whole);
  return scale;
}

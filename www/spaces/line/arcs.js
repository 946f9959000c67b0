// What is drawn over the line: the step's move, arrows to parents, and routes where there is no tree.
import { clamp } from "../../clamp.js";
import * as pen from "../../views/pen.js";
import { moveOf } from "./layout.js";
import { labelOf } from "./moves.js";
import { isFree } from "./routes.js";

/** @import { Point, Scene } from "../../views/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Leg } from "./routes.js" */

/** An arc's start, control point and end. It leaves room above for a label. @param {Layout} layout @param {number} from @param {number} to @returns {[Point, Point, Point]} */
function arcOf({ xOf, top }, from, to) {
  const [y, loop] = [top - 4, from === to ? 7 : 0];
  const [start, end] = [xOf(from) - loop, xOf(to) + loop];
  const rise = clamp(Math.abs(end - start) / 3, 16, Math.max(16, Math.min(90, y - 24)));
  return [
    [start, y],
    [(start + end) / 2, y - 2 * rise],
    [end, y],
  ];
}

/** @param {Scene} scene @param {Layout} layout @param {Leg[]} legs @param {string} colour @param {number} width @param {boolean} [pointsBack] */
export function drawArcs(scene, layout, legs, colour, width, pointsBack = false) {
  const { context } = scene;
  for (const leg of legs) {
    const [start, bend, end] = arcOf(
      layout,
      leg[Number(pointsBack)][0],
      leg[Number(!pointsBack)][0],
    );
    // An arc narrower than its arrowhead would be a blot.
    if (Math.abs(end[0] - start[0]) < 6) continue;
    const shaft = () => {
      context.moveTo(...start);
      context.quadraticCurveTo(...bend, ...end);
    };
    pen.link(scene, colour, width, shaft, isFree(leg));
    const heading = Math.atan2(end[1] - bend[1], end[0] - bend[0]);
    pen.stroke(scene, colour, width, () => {
      for (const angle of [heading - 0.5, heading + 0.5])
        pen.segment(scene, end, [end[0] - 7 * Math.cos(angle), end[1] - 7 * Math.sin(angle)]);
    });
  }
}

/** @param {Scene} scene @param {Layout} layout */
export function drawMove(scene, layout) {
  const { run, at, t } = scene;
  const [from, to] = moveOf(scene);
  if (to === undefined || scene.fast) return;
  const [start, bend, end] = arcOf(layout, from, to);
  pen.move(scene, start, bend, end, { isFree: at.cost === 0 });
  if (!at.move || at.event?.kind === "path") return;
  const cost = run.problem.zeroOne ? ` · ${t.cost(at.cost ?? 0)}` : "";
  const peak = (start[1] + bend[1]) / 2;
  pen.chip(
    scene,
    labelOf(at.move) + cost,
    [bend[0], Math.max(11, peak - 13)],
    pen.moveColour(scene),
  );
}

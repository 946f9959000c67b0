// The search tree under the number line: one row a level, on the line's own axis.
import { clamp } from "../../clamp.js";
import { UNSEEN } from "../../engine/run.js";
import * as pen from "../../views/pen.js";
import { contains } from "../../views/scene.js";

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {import("../../views/scene.js").Point} Point */

const TALLEST_ROW = 72;
const LEAST_ROWS = 5;
/** In a low picture the rows above leave the chart little room, or less than none. */
const LEAST_HEIGHT = 16;

/**
 * @param {Scene} scene
 * @param {import("../../views/scene.js").Box} box
 * @param {import("../../engine/run.js").Facts[]} visible
 * @param {(position: number) => number} xOf
 * @param {number} scale
 * @returns {(point: Point) => boolean} Whether a point is on one of its states.
 */
export function drawLevelChart(scene, box, visible, xOf, scale) {
  const { context, run, at, palette } = scene;
  if (box.height < LEAST_HEIGHT) return () => false;
  const reached = visible.filter(({ status }) => status !== UNSEEN);
  const times = reached.length ? reached.map(({ value }) => value) : [0];
  // Sampling can miss the start, where the routes begin.
  const startInSight = xOf(run.start) >= box.x && xOf(run.start) <= box.x + box.width;
  const lowest = startInSight ? 0 : Math.min(...times);
  const rows = Math.max(LEAST_ROWS, Math.max(...times) - lowest + 1);
  const rowHeight = Math.min(TALLEST_ROW, (box.height - 8) / rows);
  /** @param {number} position @param {number} time @returns {Point} */
  const pointOf = (position, time) => [
    xOf(position),
    box.y + 4 + (time - lowest + 0.5) * rowHeight,
  ];

  const gap = rowHeight >= 12 ? 1 : roundUp(26 / rowHeight);
  for (let time = Math.ceil(lowest / gap) * gap; time < lowest + rows; time += gap) {
    const y = Math.round(pointOf(0, time)[1]) + 0.5;
    const rule = () => pen.segment(scene, [box.x, y], [box.x + box.width, y]);
    pen.stroke(scene, palette.rule, 1, rule, [1, 3]);
    const label = time < 1000 ? `t=${time}` : time;
    const current = time === at.value;
    const colour = current ? palette.current : palette.muted;
    pen.text(scene, label, [box.x - 7, y], { size: 11, align: "right", colour, bold: current });
  }

  /** A doubling curves between the rows, or over its own if it is free, to miss other states. @param {Point} from @param {Point} to */
  const edge = (from, to) => {
    const [across, down] = [Math.abs(to[0] - from[0]), to[1] - from[1]];
    if (down && across < Math.max(1.5 * scale, 8)) return pen.segment(scene, from, to);
    const lift = Math.min(rowHeight * 0.6, across / 3);
    // Neighbours would otherwise share one channel between the rows.
    const lane = ((((Math.round(from[0] / scale) % 3) + 3) % 3) - 1) * 0.2;
    const [leave, arrive] = down ? [down * (0.8 + lane), down * (lane - 0.8)] : [-lift, -lift];
    context.moveTo(...from);
    context.bezierCurveTo(from[0], from[1] + leave, to[0], to[1] + arrive, ...to);
  };
  /** @param {number} position */
  const placeOf = (position) => pointOf(position, run.known(at.step, position).value);
  const size = clamp(Math.min(scale - 4, rowHeight - 2), 2.5, 30);

  pen.clipped(scene, box, () => {
    if (scale >= 4) {
      pen.stroke(scene, palette.edge, 1, () => {
        for (const facts of reached) {
          for (const parent of run.parentsOf(at.step, facts))
            edge(placeOf(parent), pointOf(facts.id, facts.value));
        }
      });
    }
    const { from, state, kind } = at.event ?? {};
    if (from && state && kind !== "skip" && !scene.fast) {
      pen.stroke(scene, pen.moveColour(scene), 2.5, () =>
        edge(placeOf(from[0]), placeOf(state[0])),
      );
    }
    const routeWidth = clamp(size / 8, 2, 3);
    if (scale < 12)
      pen.stroke(scene, palette.route, routeWidth, () => traceRoutes(scene, box, pointOf, edge));
    else {
      // Each move has a pale casing, so that routes which run close stay two.
      traceRoutes(scene, box, pointOf, (from, to) => {
        pen.stroke(scene, palette.paper, routeWidth + 3, () => edge(from, to));
        pen.stroke(scene, palette.route, routeWidth, () => edge(from, to));
      });
    }
    for (const facts of reached) {
      const centre = pointOf(facts.id, facts.value);
      pen.tile(scene, facts, pen.around(centre, size), size / 2);
      if (scene.ringed.includes(facts.id)) pen.selection(scene, pen.around(centre, size), size / 2);
      const fontSize = Math.min(13, (size - 3) / pen.widthOf(Math.max(10, facts.id)));
      const colour = pen.coloursOf(scene, facts)[1];
      if (fontSize >= 8) pen.text(scene, facts.id, centre, { size: fontSize, colour, bold: true });
    }
  });
  return (point) =>
    reached.some(({ id, value }) => contains(pen.around(pointOf(id, value), size + 12), point));
}

/** The next of 1, 2, 5, 10, 20 and so on. @param {number} least */
export function roundUp(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * The route so far and, at the end, every other shortest route.
 * @param {Scene} scene
 * @param {import("../../views/scene.js").Box} box
 * @param {(position: number, time: number) => Point} pointOf
 * @param {(from: Point, to: Point) => void} edge
 */
function traceRoutes({ run, at }, box, pointOf, edge) {
  const { route, detours } = run;
  if (!at.recovered) return;
  /** @param {Point} from @param {Point} to */
  const ifVisible = (from, to) => {
    const [left, right] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
    if (right >= box.x && left <= box.x + box.width) edge(from, to);
  };
  let time = run.known(at.step, route[0]).value;
  let last = pointOf(route[0], time);
  for (let index = 1; index < at.recovered; index++) {
    // Only a doubling can be free, so only then is the time looked up.
    const doubled = route[index] * 2 === route[index - 1];
    time = doubled ? run.known(at.step, route[index]).value : time - 1;
    const point = pointOf(route[index], time);
    const tooClose = Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) < 2;
    if (tooClose && index < at.recovered - 1) continue;
    ifVisible(point, last);
    last = point;
  }
  for (let index = 0; at.event?.kind === "done" && index < detours.length; index += 3) {
    const [from, to, arrival] = [detours[index], detours[index + 1], detours[index + 2]];
    const [start, end] = [pointOf(from, arrival - 1), pointOf(to, arrival)];
    // Far out, a long walk's moves are specks: every few of them make the same line.
    const length = Math.abs(end[0] - start[0]) + Math.abs(end[1] - start[1]);
    if (length >= 1 || from % Math.ceil(1 / length) === 0) ifVisible(start, end);
  }
}

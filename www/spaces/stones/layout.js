// The geometry of the stones' picture at one step. It draws nothing, so it also runs in Node.
import { clamp } from "../../clamp.js";
import { grow } from "../../views/pen.js";
import { focusOf } from "../../views/scene.js";

/** @import { Camera } from "../../views/camera.js" */
/** @import { Point, Scene } from "../../views/scene.js" */

/** @typedef {ReturnType<typeof layOut>} Layout */

export const ROW = Math.sqrt(3) / 2;
/** How far inside the edge a state is held that the camera has left behind. */
const RIM = 11;

/** Pile A grows upwards, B to the right and C to the left. @param {number[]} piles @returns {Point} */
export const worldPoint = ([a, b]) => [b + a / 2, -a * ROW];

/** The piles go beside the triangle, or over it in a tall picture. @param {Scene} scene */
function boxesOf({ width, height }) {
  const margin = width < 480 ? 6 : 20;
  if (height > width * 1.1) {
    const [across, down] = [Math.min(width - 2 * margin, 330), Math.min(height * 0.38, 260)];
    return [
      { x: (width - across) / 2, y: 6, width: across, height: down },
      { x: margin, y: down + 8, width: width - 2 * margin, height: height - down - 12 },
    ];
  }
  const [across, down] = [
    Math.min(clamp(width * 0.36, 120, 330), width / 2),
    Math.min(height - 12, 440),
  ];
  const left = across + 2 * margin;
  return [
    { x: margin, y: (height - down) / 2, width: across, height: down },
    { x: left, y: 4, width: width - left - margin, height: height - 8 },
  ];
}

/** @param {Scene} scene @param {Camera} camera It is aimed on the way. */
export function layOut(scene, camera) {
  const { run, at, ringed, named = [] } = scene;
  const [piles, box] = boxesOf(scene);
  const sum = run.rows - 1;
  // The corners' letters need their pixels however small the triangle is.
  const rim = Math.max(0.05, 20 / Math.min(box.width, box.height));
  const world = grow({ x: 0, y: -sum * ROW, width: sum, height: sum * ROW }, sum * rim);
  const id = focusOf(scene);
  const focus = id === null ? null : worldPoint(run.stateOf(id));
  camera.mode ??= "fit";
  camera.aim({ box, world, home: world, focus, readable: 16, largest: 70 }, scene);

  /** @param {number[]} state */
  const pointOf = (state) => camera.toScreen(box, worldPoint(state));
  /** Where a state is, or the nearest place that is in sight. @param {number[]} state @returns {Point} */
  const inSight = (state) => {
    const [x, y] = pointOf(state);
    return [
      clamp(x, box.x + RIM, box.x + box.width - RIM),
      clamp(y, box.y + RIM, box.y + box.height - RIM),
    ];
  };
  const target = at.event?.state ? run.idOf(at.event.state) : null;
  const ids = [run.start, run.goal, ...named, ...ringed, target, at.current];
  /** The states that are drawn at any zoom. @type {Map<number, Point>} */
  const pins = new Map();
  for (const id of ids) if (id !== null) pins.set(id, inSight(run.stateOf(id)));
  return { piles, box, pins, pointOf, inSight };
}

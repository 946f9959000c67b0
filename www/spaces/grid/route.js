// Routes on a grid: the answer's, and the one back from the state that the reader points to.
import { changeDetector } from "../../changes.js";
import { clamp } from "../../clamp.js";
import { UNSEEN } from "../../engine/run.js";
import * as pen from "../../views/pen.js";
import { holds, middleOf } from "./patch.js";

/** @import { Scene } from "../../views/scene.js" */
/** @import { Patch } from "./patch.js" */

/** The states run from the end back to the start. @typedef {{ states: Uint32Array, colour: string, weight: number }} Route */

/** Past this many corners a stroke costs more than a frame. */
const MOST_CORNERS = 4000;

const tracedChanged = changeDetector();
/** @type {Uint32Array} */
let tracedStates = new Uint32Array();

/** The answer's route so far, and the traced one. Either may be empty. @param {Scene} scene @param {number} scale @returns {Route[]} */
export function routesOf({ run, at, traced, palette }, scale) {
  const facts = traced === null ? null : run.known(at.step, traced);
  const id = facts?.status === UNSEEN ? null : traced;
  const isFar = scale < 2;
  if (tracedChanged(run.serial, id, facts?.value, facts?.parent, isFar)) {
    const states = id === null ? new Uint32Array() : run.routeTo(at.step, id, 0);
    // Far out, a long route has many states to a pixel.
    const stride = isFar ? Math.ceil(states.length / MOST_CORNERS) : 1;
    tracedStates = states.filter((_, index) => index % stride === 0 || index === states.length - 1);
  }
  return [
    { states: run.route.subarray(0, at.recovered), colour: palette.route, weight: 1 },
    { states: tracedStates, colour: palette.accent, weight: 0.75 },
  ];
}

/** A route leaves one layer at a wall and goes on from the same wall in the next, so both draw it. @param {Scene} scene @param {Patch} patch @param {Uint32Array} states @param {number} index */
const isInLayer = (scene, patch, states, index) =>
  holds(scene, patch, states[index]) || holds(scene, patch, states[index + 1]);

/** Each corner in sight, and whether the line runs to it from the last. Null if there are too many. @param {Scene} scene @param {Patch} patch @param {Uint32Array} states */
export function cornersOf(scene, patch, states) {
  const { layers, columns, moves } = scene.run;
  const [left, top, across, down] = patch.part;
  const reach = Math.max(...moves.flatMap((move) => [move.down, move.right].map(Math.abs)));
  const columnOf = (/** @type {number} */ index) => Math.floor(states[index] / layers) % columns;
  const [lowest, highest] = [top - reach, top + down + reach].map((row) => row * columns * layers);
  /** @param {number} index */
  const shows = (index) =>
    states[index] >= lowest &&
    states[index] < highest &&
    isInLayer(scene, patch, states, index) &&
    Math.abs(columnOf(index) - left - across / 2) <= across / 2 + reach;
  /** @type {[number, boolean][]} */
  const corners = [];
  for (let index = 0; index < states.length; index++) {
    if (!shows(index)) continue;
    const joined = index > 0 && shows(index - 1);
    const straight =
      states[index] - states[index - 1] === states[index + 1] - states[index] &&
      2 * columnOf(index) === columnOf(index - 1) + columnOf(index + 1);
    if (!(joined && straight && shows(index + 1))) corners.push([states[index], joined]);
    if (corners.length > MOST_CORNERS + 1 && !patch.cells) return null;
  }
  return corners;
}

/** One line over the cells, with a dot at its end and a ring on each wall that it breaks. @param {Scene} scene @param {Patch} patch @param {Route} route @param {ReturnType<typeof cornersOf>} corners */
export function drawRoute(scene, patch, { states, colour, weight }, corners) {
  const { run, context, palette } = scene;
  const { scale, numbered, cells } = patch;
  if (!corners?.length) return;
  const width = weight * clamp(scale * (patch.tiled ? 0.13 : 0.24), 2.5, 9);
  const trace = () => {
    for (const [id, joined] of corners)
      context[joined ? "lineTo" : "moveTo"](...middleOf(scene, patch, id));
  };
  if (scale >= 4) pen.stroke(scene, palette.paper, width + 2.5, trace);
  pen.stroke(scene, colour, width, trace);
  /** @param {number} id @param {string} ink @param {number} size */
  const dot = (id, ink, size) =>
    pen.fill(scene, ink, pen.around(middleOf(scene, patch, id), size), size);
  if (!numbered && holds(scene, patch, states[0])) dot(states[0], colour, 2 * width + 1);
  for (let index = 0; cells && run.problem.breaksWalls && index < states.length; index++) {
    const id = states[index];
    if (!run.isWall(id) || !isInLayer(scene, patch, states, index)) continue;
    if (numbered && holds(scene, patch, id)) continue;
    dot(id, palette.paper, 2 * width + 6.5);
    dot(id, colour, 2 * width + 4);
    dot(id, palette.paper, width + 1.5);
  }
}

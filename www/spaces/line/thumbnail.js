// The line in the gallery. Its own view is mostly numbers, so this shows the routes as arcs.
import * as pen from "../../views/pen.js";

/** @import { Scene } from "../../views/scene.js" */

const [CELL_HEIGHT, TALLEST_ARC] = [40, 120];

/** Each move of every shortest route, as its two positions. @param {Scene["run"]} run */
function movesOnRoutes({ route, detours }) {
  const moves = [...route.subarray(1)].map((from, index) => [from, route[index]]);
  for (let at = 0; at < detours.length; at += 3) moves.push([detours[at], detours[at + 1]]);
  return moves;
}

/** @param {Scene} scene */
export function thumbnail(scene) {
  const { context, run, at, palette, width, height } = scene;
  const moves = movesOnRoutes(run);
  const first = Math.min(...moves.flat()) - 1;
  const count = Math.max(...moves.flat()) + 2 - first;
  const scale = width / count;
  const xOf = (/** @type {number} */ position) => (position - first + 0.5) * scale;
  const y = height * 0.6;
  for (const facts of run.facts(at.step, [first, 0, count, 1, count, 1, 0])) {
    const cell = pen.around([xOf(facts.id), y], scale - 4, CELL_HEIGHT);
    pen.tile(scene, facts, cell, 5);
  }
  for (const [from, to] of moves) {
    // Moves to the right pass over the cells, and moves to the left under them.
    const side = to > from ? -1 : 1;
    const foot = y + side * (CELL_HEIGHT / 2 + 5);
    const reach = foot + side * Math.min(TALLEST_ARC, 24 + Math.abs(to - from) * scale * 0.5) * 1.3;
    const isFree = run.known(at.step, from).value === run.known(at.step, to).value;
    const arc = () => {
      context.moveTo(xOf(from), foot);
      context.bezierCurveTo(xOf(from), reach, xOf(to), reach, xOf(to), foot);
    };
    pen.stroke(scene, palette.route, 5, arc, isFree ? [10, 8] : []);
  }
}

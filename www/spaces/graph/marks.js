// What every picture of a graph says of a vertex and of a step.
import { UNSEEN, VISITED } from "../../engine/run.js";
import * as pen from "../../views/pen.js";
import { drawPointer } from "../../views/pointer.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Box, Point, Scene } from "../../views/scene.js" */

/** @param {Scene} scene @param {string} words @param {number} size */
export function measure({ context }, words, size) {
  context.font = pen.font(size);
  return context.measureText(words).width;
}

/** A sweep colours what it has visited by component. @param {Scene} scene @param {Facts} facts */
export function coloursOf(scene, facts) {
  const { palette, run } = scene;
  if (run.problem.sweeps && facts.status === VISITED)
    return [palette.waves[facts.wave % palette.waves.length], palette.ink];
  return facts.status === UNSEEN ? [palette.unseen, palette.ink] : pen.coloursOf(scene, facts);
}

/** @param {Scene} scene @param {Facts} facts @param {Box} box @param {number} radius */
export function tile(scene, facts, box, radius) {
  if (facts.status === VISITED) pen.fill(scene, coloursOf(scene, facts)[0], box, radius);
  else pen.tile(scene, facts, box, radius);
}

/** Its distance or depth; in a sweep, its component. @param {Scene["run"]} run @param {Facts} facts */
export function tagOf(run, { status, value, wave }) {
  if (status === UNSEEN) return "";
  return run.problem.sweeps ? `#${wave + 1}` : `${value}`;
}

/** The heading over `tagOf`. @param {Pick<Scene, "run" | "t">} frame */
export const tagHeading = ({ run: { problem }, t }) =>
  t.graph[problem.sweeps ? "component" : problem.frontier === "calls" ? "depth" : "distance"];

/** The vertex whose list this step is in, and the place in that list of the neighbour that it tried. @param {Pick<Scene, "run" | "at">} frame */
export function triedBy({ run, at }) {
  const { kind, from, state = [] } = at.event ?? {};
  const enters = kind === "visit" && run.problem.frontier === "calls";
  const owner = from?.[0] ?? (enters ? run.known(at.step, state[0]).parent : null);
  if (owner === null || at.moveIndex === null) return null;
  return { from: owner, to: state[0], index: at.moveIndex };
}

/**
 * Labels the start and the goal. Out of sight they wait at the edge, as a pointer to the current vertex does.
 * @param {Scene} scene @param {Box} window @param {(id: number) => Point} pointOf
 * @param {(id: number, words: string) => Point} beside Where a label goes when its vertex is in sight.
 */
export function drawEnds(scene, window, pointOf, beside) {
  const { run, at, t, palette } = scene;
  if (at.current !== null) drawPointer(scene, window, pointOf(at.current), palette.current);
  if (run.problem.sweeps) return;
  const start = run.goal === run.start ? `${t.start} · ${t.goal}` : t.start;
  for (const [id, words] of new Map([[run.goal, t.goal]]).set(run.start, start)) {
    if (id === null) continue;
    const atEdge = drawPointer(scene, window, pointOf(id), palette.ink);
    const margin = atEdge ? 8 : 0;
    const [left, right] = [window.x + margin, window.x + window.width - margin];
    pen.chip(scene, words, atEdge ?? beside(id, words), palette.ink, [left, right]);
  }
}

// The moves of the routes that the line's picture shows.
import { UNSEEN } from "../../engine/run.js";

/** @import { Scene } from "../../views/scene.js" */

/** A position, and the time at which a route is there. @typedef {[position: number, time: number]} Stop */
/** @typedef {[from: Stop, to: Stop]} Leg */

const MOST_LEGS = 1500;

/** Moves too short to see are joined into one. @param {Scene} scene @param {Uint32Array} route From its end back to the start. @param {(position: number) => number} xOf */
function legsOf({ run, at }, route, xOf) {
  const kept = [];
  let last = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < route.length && kept.length < MOST_LEGS; index++) {
    const x = xOf(route[index]);
    if (route.length > MOST_LEGS / 10 && Math.abs(x - last) < 2 && index < route.length - 1)
      continue;
    kept.push(route[index]);
    last = x;
  }
  const stops = run.vertexFacts(at.step, kept).map(({ id, value }) => [id, value]);
  return /** @type {Leg[]} */ (stops.slice(1).map((from, index) => [from, stops[index]]));
}

/** The route so far and, at the end, every other shortest route. @param {Scene} scene @param {(position: number) => number} xOf */
export function answerLegs(scene, xOf) {
  const { run, at } = scene;
  const legs = legsOf(scene, run.route.subarray(0, at.recovered), xOf);
  const detours = at.event?.kind === "done" ? run.detours : [];
  // Far out, a long walk's moves are specks: every few of them make the same line.
  const stride = 3 * Math.ceil(detours.length / 3 / MOST_LEGS);
  for (let index = 0; index < detours.length; index += stride) {
    const arrival = detours[index + 2];
    legs.push([
      [detours[index], arrival - 1],
      [detours[index + 1], arrival],
    ]);
  }
  return legs;
}

/** The route back from the state that the reader points at. @param {Scene} scene @param {(position: number) => number} xOf */
export function tracedLegs(scene, xOf) {
  const { run, at, traced } = scene;
  if (traced === null || run.known(at.step, traced).status === UNSEEN) return [];
  return legsOf(scene, run.routeTo(at.step, traced, 0), xOf);
}

/** The moves that made the search's tree. @param {Scene} scene @param {import("../../engine/run.js").Facts[]} reached @returns {Leg[]} */
export function treeLegs({ run, at }, reached) {
  const pairs = reached.flatMap((facts) =>
    run.parentsOf(at.step, facts).map((parent) => ({ parent, facts })),
  );
  const parents = run.vertexFacts(
    at.step,
    pairs.map(({ parent }) => parent),
  );
  return pairs.map(({ parent, facts }, index) => [
    [parent, parents[index].value],
    [facts.id, facts.value],
  ]);
}

/** @param {Leg} leg */
export const isFree = ([from, to]) => from[1] === to[1];

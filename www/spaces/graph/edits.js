// The changes that the editor makes to a graph. Each gives a new one.

/** @import { Point } from "../../views/scene.js" */
/** @import { Model } from "./text.js" */

/** The first free name of the kind in use: a number, a capital or a small letter. @param {string[]} names */
function freshName(names) {
  if (names.every((name) => /^\d{1,9}$/.test(name))) return `${Math.max(...names.map(Number)) + 1}`;
  const first = (names.some((name) => /^[A-Z]$/.test(name)) ? "A" : "a").charCodeAt(0);
  for (let index = 0; ; index++) {
    const name = String.fromCharCode(first + (index % 26)) + (Math.floor(index / 26) || "");
    if (!names.includes(name)) return name;
  }
}

/** @param {Model} model @param {Point} point @returns {Model} */
export const withVertex = (model, point) => ({
  ...model,
  names: [...model.names, freshName(model.names)],
  lists: [...model.lists, []],
  points: [...model.points, point],
});

/** @param {Model} model @param {number} id @param {boolean} renumbers Whether the names must stay 1, 2, 3 and so on. @returns {Model} */
export function withoutVertex({ names, lists, points, directed, start, goal }, id, renumbers) {
  const moved = (/** @type {number} */ other) => other - Number(other > id);
  return {
    names: names.toSpliced(renumbers ? -1 : id, 1),
    lists: lists.toSpliced(id, 1).map((list) => list.filter((to) => to !== id).map(moved)),
    points: points.toSpliced(id, 1),
    directed,
    start: start === id ? 0 : moved(start),
    goal: goal === null || goal === id ? null : moved(goal),
  };
}

/** Removes one edge between two vertices, or adds one if they have none. @param {Model} model @param {number} from @param {number} to @returns {Model} */
export function withEdgeToggled(model, from, to) {
  const lists = model.lists.map((list) => [...list]);
  const removes = lists[from].includes(to);
  const entries = [
    [from, to],
    [to, from],
  ];
  for (const [owner, other] of entries.slice(0, model.directed ? 1 : 2)) {
    if (!removes) lists[owner].push(other);
    else if (lists[owner].includes(other)) lists[owner].splice(lists[owner].lastIndexOf(other), 1);
  }
  return { ...model, lists };
}

// For a problem that bfscope does not know: a queue's items, as a graph of states.
import { itemText, pushesOf } from "../../engine/recorded-run.js";

/** @import { Plain } from "./follow.js" */

/** A vertex has little room, so a tuple loses its brackets and spaces. @param {unknown} item */
const nameOf = (item) =>
  Array.isArray(item) && item.length
    ? item.map((part) => itemText(part).replaceAll(", ", ",")).join()
    : itemText(item) || '""';

/** The first place in the items that only counts the level, or -1. @param {Plain[]} steps @param {number[]} parents */
function levelPlace(steps, parents) {
  const items = /** @type {any[]} */ (steps.map(({ item }) => item));
  if (!items.every((item) => Array.isArray(item) && item.length > 1)) return -1;
  const children = [...parents.keys()].filter((index) => parents[index] >= 0);
  const rises = (/** @type {number} */ at) =>
    children.every((index) => items[index][at] === items[parents[index]][at] + 1);
  // In a shorter run, any number may happen to rise.
  return children.length > 1
    ? items[0].findIndex((/** @type {unknown} */ _, /** @type {number} */ at) => rises(at))
    : -1;
}

/**
 * A vertex for each item, and an arrow from the item last taken to each that is then pushed.
 * A recursion comes to one item at many depths, so it has a vertex for each call.
 * @param {Plain[]} steps
 * @returns {{ input: string, names: string[], steps: { vertex: number, distance: number, from: number }[] }}
 */
export function stateGraph(steps) {
  const pushes = pushesOf(steps);
  const rootLines = new Set();
  let [current, waiting] = [-1, 0];
  const parents = steps.map(({ kind, line, from }, index) => {
    if (from !== undefined) return from - 1;
    // A line that began one search begins the next, if nothing is waiting.
    const begins = current < 0 || (!waiting && line > 0 && rootLines.has(line));
    if (kind === "take") [current, waiting] = [index, waiting - Number(pushes[index] >= 0)];
    else waiting++;
    if (kind !== "take" && begins) rootLines.add(line);
    return kind === "take" || begins ? -1 : current;
  });
  const isRecursion = steps.some(({ from }) => from !== undefined);
  const level = isRecursion ? -1 : levelPlace(steps, parents);
  /** @type {Map<string | number, number>} */
  const vertices = new Map();
  /** @type {string[]} */
  const names = [];
  /** @type {Set<number>[]} */
  const lists = [];
  /** @type {ReturnType<typeof stateGraph>["steps"]} */
  const placed = [];
  for (const [index, { item }] of steps.entries()) {
    const rest = Array.isArray(item) && level >= 0 ? item.filter((_, at) => at !== level) : [item];
    const name = nameOf(rest.length > 1 ? rest : rest[0]);
    const key = isRecursion ? (pushes[index] < 0 ? index : pushes[index]) : name;
    if (!vertices.has(key)) vertices.set(key, lists.push(new Set()) - 1);
    const [vertex, parent] = [vertices.get(key) ?? 0, placed[parents[index]]];
    names[vertex] = name;
    if (parent) lists[parent.vertex].add(vertex);
    const distance = parent ? parent.distance + 1 : (placed[pushes[index]]?.distance ?? 0);
    placed.push({ vertex, distance, from: parents[index] + 1 });
  }
  const input = lists.map((list, vertex) => `${vertex}: ${[...list].join(" ")}`.trim()).join("\n");
  return { input, names, steps: placed };
}

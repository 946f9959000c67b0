// A graph as the editor holds it, and as text.
import { isPreset } from "../../catalogue.js";
import { InputError } from "../../engine/errors.js";
import { Run } from "../../engine/run.js";
import { drawingOf, graphOf, isSmall, namesOf } from "./drawing.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Request } from "../../engine/options.js" */
/** @import { Point } from "../../views/scene.js" */

/** An edge that is not directed is in the lists of both its ends. @typedef {{ names: string[], lists: number[][], directed: boolean }} Structure */
/** @typedef {Structure & { points: Point[], start: number, goal: number | null }} Model */

/** How many numbers are on the first line of a problem's sample. @param {Problem} problem */
const headerLength = ({ sample }) => sample.split("\n", 1)[0].split(" ").length;

/** Whether the text itself names the start. @param {Problem} problem */
export const hasStartInText = (problem) => headerLength(problem) === 3;

/** The lines before a list of edges, in the form of a problem's sample. @param {Problem} problem @param {number} vertices @param {number} edges */
export const headerOf = (problem, vertices, edges, start = 1) =>
  `${vertices}${headerLength(problem) === 1 ? "\n" : " "}${edges}${hasStartInText(problem) ? ` ${start}` : ""}\n`;

/** Null if the engine refuses the request. @template T @param {Request} request @param {(run: Run) => T} look */
function read(request, look) {
  let run;
  try {
    run = new Run(request);
    return look(run);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  } finally {
    run?.free();
  }
}

/** @param {Run} run @returns {Structure} */
function structureOf(run) {
  const { neighbours, starts, directed } = graphOf(run);
  const names = namesOf(run);
  const lists = names.map((_, id) => [...neighbours.subarray(starts[id], starts[id + 1])]);
  return { names, lists, directed };
}

/** Null if the graph is too large to draw. @param {Request} search @returns {Model | null} */
export const modelOf = (search) =>
  read(search, (run) =>
    isSmall(run)
      ? { ...structureOf(run), points: drawingOf(run).points, start: run.start, goal: run.goal }
      : null,
  );

/** The edges in an order that gives each vertex its list again, where there is such an order. @param {Structure} structure */
function edgesOf({ lists, directed }) {
  if (directed) return lists.flatMap((list, from) => list.map((to) => [from, to]));
  const left = lists.map((list) => [...list]);
  const edges = [];
  for (;;) {
    const agreed = left.findIndex(([to], from) => left[to]?.[0] === from);
    const from = agreed < 0 ? left.findIndex((list) => list.length) : agreed;
    if (from < 0) return edges;
    const [to] = left[from].splice(0, 1);
    if (left[to].includes(from)) left[to].splice(left[to].indexOf(from), 1);
    edges.push([from, to]);
  }
}

/** @param {string} name */
const quoted = (name) => (name.includes('"') ? `'${name}'` : `"${name}"`);

/** The ways to write a graph, with the plainest first. @param {Problem} problem @param {Model} model @param {boolean} prefersLists */
function formsOf(problem, model, prefersLists) {
  const { lists, directed, start } = model;
  const edges = edgesOf(model);
  const joinedOnes = new Set(edges.flat());
  const header = headerOf(problem, lists.length, edges.length, start + 1);
  /** @param {string[][]} rows @param {string} joint */
  const linesOf = (rows, joint) => rows.map((row) => `${row.join(joint)}\n`).join("");
  const spellings = [
    model.names,
    model.names.map((name) => (/^[\p{L}\d]+$/u.test(name) ? name : quoted(name))),
    model.names.map(quoted),
  ];
  return spellings.flatMap((names) => {
    const pairs = edges.map((ends) => ends.map((id) => names[id]));
    const [plain, joined] = (directed ? [" -> ", " -> "] : [" ", " - "]).map((joint) =>
      linesOf(pairs, joint),
    );
    if (isPreset(problem)) return header + plain;
    const rows = lists.map((list, id) => [`${names[id]}:`, ...list.map((to) => names[to])]);
    const alone = linesOf(
      rows.filter((_, id) => !joinedOnes.has(id)),
      " ",
    );
    const [asEdges, asLists] = [
      [header + plain, plain + alone, joined + alone],
      linesOf(rows, " "),
    ];
    return prefersLists ? [asLists, ...asEdges] : [...asEdges, asLists];
  });
}

/** @param {Structure} structure */
const namedLists = ({ names, lists }) =>
  lists.map((list, id) => [names[id], ...list.map((to) => names[to])]);

/** What two readings must share: everything, or all but the order of vertices, or all but any order. @type {((structure: Structure) => unknown)[]} */
const LIKENESSES = [
  namedLists,
  (structure) => namedLists(structure).sort(),
  (structure) =>
    namedLists(structure)
      .map(([name, ...list]) => [name, ...list.sort()])
      .sort(),
];

/**
 * A text that the engine reads as this very graph, and the options that it needs. Null if there
 * is none, as when a name has a mark that parts names.
 * @param {Problem} problem @param {Model} model @param {Request} search Before the edit.
 */
export function write(problem, model, { input, order, directed: wasForced }) {
  // Lists that happen to mirror each other would be taken for edges that go both ways.
  const flags = model.directed ? [wasForced ? "1" : "", "1"] : [""];
  const forms = new Set(formsOf(problem, model, /^[^\n]*: *\S/.test(input ?? "")));
  let best = null;
  let least = LIKENESSES.length;
  for (const [directed, text] of flags.flatMap((flag) => [...forms].map((form) => [flag, form]))) {
    const found = read({ problem: problem.id, input: text, order, directed }, structureOf);
    if (found?.directed !== model.directed) continue;
    const rank = LIKENESSES.findIndex(
      (likeness) => JSON.stringify(likeness(found)) === JSON.stringify(likeness(model)),
    );
    if (rank >= 0 && rank < least) [best, least] = [{ text, directed, found }, rank];
    if (!least) break;
  }
  if (!best) return null;
  const { names, start, goal } = model;
  const isUsualStart = !problem.options.includes("start") || hasStartInText(problem);
  const options = {
    directed: best.directed,
    start: isUsualStart || names[start] === best.found.names[0] ? "" : names[start],
    goal: goal === null ? "" : names[goal],
  };
  return { text: best.text, options };
}

// What the graph's listings take from a search.
import { graphOf } from "./drawing.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Listing, Space, Variables } from "../types.js" */

/** The panel judges the vertices' type by so many names. A copied program goes by all of them. */
const NAMES_SAMPLED = 200;
/** What every language reads as an `int` and prints back unchanged. */
const NUMBER = /^(0|[1-9]\d{0,8})$/;

/** @param {Run} run @param {number} [most] */
const namesOf = (run, most = run.columns) =>
  Array.from({ length: Math.min(most, run.columns) }, (_, id) => run.nameOfId(id));

/**
 * The edges in an order that gives each vertex its neighbours in the search's order. Adjacency
 * lists may have no such order, and then there are none.
 * @param {Run} run
 */
function twoWayEdges(run) {
  const { neighbours, starts } = graphOf(run);
  const next = starts.slice();
  /** @param {number} u */
  const firstOf = (u) => (next[u] < starts[u + 1] ? neighbours[next[u]] : -1);
  const edges = [];
  const waiting = Array.from({ length: run.columns }, (_, u) => u);
  for (const u of waiting)
    for (let v = firstOf(u); v >= 0 && firstOf(v) === u; v = firstOf(u)) {
      // A loop is in its vertex's list twice.
      next[u]++;
      if (firstOf(v) !== u) return null;
      next[v]++;
      edges.push([u, v]);
      waiting.push(v);
    }
  return edges.length * 2 === neighbours.length ? edges : null;
}

/** The graph as its program reads it. @param {Run} run */
function formOf(run) {
  const { neighbours, starts, directed } = graphOf(run);
  const names = namesOf(run);
  const twoWay = directed ? null : twoWayEdges(run);
  const oneWay = () =>
    names.flatMap((_, u) => Array.from(neighbours.slice(starts[u], starts[u + 1]), (v) => [u, v]));
  const first = Number(names[0] === "1");
  return {
    names,
    edges: twoWay ?? oneWay(),
    directed: !twoWay,
    first,
    counted: names.every((name, id) => name === `${first + id}`),
    tabs: names.some((name) => /\s/.test(name)),
  };
}

/** @type {Listing} */
export const listing = {
  slots(run, code, whole) {
    const form = whole ? formOf(run) : undefined;
    const ends = [run.start, run.goal ?? run.start].map((id) => run.nameOfId(id));
    const names = form?.names ?? [...ends, ...namesOf(run, NAMES_SAMPLED)];
    const numeric = names.every((name) => NUMBER.test(name));
    // In C++, two question marks may begin a trigraph.
    const [start, goal] = ends.map((name) =>
      numeric ? name : JSON.stringify(name).replaceAll("?", code === "cpp" ? "\\?" : "?"),
    );
    // Numbers that are kept as text would sort wrongly, and their input comes in order anyway.
    const canSort = numeric || names.some((name) => /\D/.test(name));
    return {
      Vertex: (code === "java" ? ["String", "Integer"] : ["string", "int"])[Number(numeric)],
      start,
      goal: run.goal !== null && goal,
      numeric,
      sorted: canSort && (run.options.order === "sorted" || run.problem.prints === "both-orders"),
      directed: form?.directed ?? graphOf(run).directed,
      counted: form?.counted,
      first: form?.first,
      end: form?.first ? "n + 1" : "n",
      tabs: form?.tabs,
    };
  },
  input(run) {
    const { names, edges, counted, tabs } = formOf(run);
    const lines = edges.map((ends) => ends.map((id) => names[id]).join(tabs ? "\t" : " "));
    // The vertices need lines of their own unless the edges name them all, and in their order.
    const met = [...new Set(edges.flat())];
    const vertices = names.every((_, id) => met[id] === id) ? [] : names;
    return `${[...(counted ? [`${names.length} ${edges.length}`] : vertices), ...lines].join("\n")}\n`;
  },
};

/** @type {Space["variables"]} */
export function variables({ run, at }, now, next) {
  const [u, v] = [now, next].map((state) => run.factsOf(at.step, state));
  const { sweeps } = run.problem;
  /** @param {number | null} [id] */
  const name = (id) => id != null && run.nameOfId(id);
  /** @param {string} vertex @param {typeof u} facts @returns {Variables} */
  const entries = (vertex, facts) => [
    [vertex, name(facts?.id)],
    sweeps ? [`component[${vertex}]`, facts && facts.wave + 1] : [`dist[${vertex}]`, facts?.value],
  ];
  return [
    ...entries("u", u),
    ...entries("v", v),
    [`parent[${v ? "v" : "u"}]`, !sweeps && name((v ?? u)?.parent)],
  ];
}

/** @type {Space["inputVariables"]} */
export const inputVariables = (run, source) => [
  ["start", source ? run.nameOf(source) : !run.problem.sweeps && run.nameOfId(run.start)],
  ["goal", run.goal !== null && run.nameOfId(run.goal)],
];

// Graphs from a seed. Links carry recipes, so what a recipe makes must never change.
import { seeded } from "../../random.js";
import { headerOf } from "./text.js";

/** `extra` edges are added at random to those of the kind. @typedef {{ kind: keyof typeof SHAPES, vertices: number, extra: number, seed: number }} GraphRecipe */
/** The earlier vertices that a vertex is joined to. @typedef {(vertex: number, count: number, random: () => number) => number[]} Shape */

export const [MOST_GENERATED, MOST_EXTRA] = [100_000, 500_000];
/** Among more vertices than this, a repeated edge is rare and is let stand. */
const MOST_WITHOUT_REPEATS = 1000;

/** @satisfies {Record<string, Shape>} */
export const SHAPES = {
  tree: (vertex, _, random) => [Math.floor(random() * vertex)],
  scattered: () => [],
  lattice(vertex, count) {
    const width = Math.ceil(Math.sqrt(count));
    return [vertex - width, vertex % width ? vertex - 1 : -1].filter((other) => other >= 0);
  },
  ring: (vertex, count) => (vertex === count - 1 && count > 2 ? [vertex - 1, 0] : [vertex - 1]),
  star: () => [0],
};

/** The two ends of each edge in turn, counting from 0. It has fewer extra edges if no more fit. @param {GraphRecipe} recipe */
export function endsOf({ kind, vertices, extra, seed }) {
  const random = seeded(seed);
  const joined = new Uint8Array(vertices <= MOST_WITHOUT_REPEATS ? vertices ** 2 : 0);
  /** @type {number[]} */
  const ends = [];
  /** @param {number} low @param {number} high */
  function join(low, high) {
    if (low === high || (joined.length && joined[low * vertices + high])) return;
    if (joined.length) joined[low * vertices + high] = 1;
    ends.push(low, high);
  }
  for (let vertex = 1; vertex < vertices; vertex++)
    for (const other of SHAPES[kind](vertex, vertices, random)) join(other, vertex);
  const wanted = Math.min(ends.length + 2 * extra, vertices * (vertices - 1));
  while (ends.length < wanted) {
    const [one, other] = [Math.floor(random() * vertices), Math.floor(random() * vertices)];
    join(Math.min(one, other), Math.max(one, other));
  }
  return ends;
}

/** The vertices are numbered from 1. @param {import("../../catalogue.js").Problem} problem @param {number} vertices @param {number[]} ends */
export function numberedText(problem, vertices, ends) {
  // Written as bytes, since half a million little strings would hold up the page.
  const bytes = new Uint8Array(ends.length * (String(vertices).length + 1));
  let at = bytes.length;
  for (let index = ends.length - 1; index >= 0; index--) {
    bytes[--at] = index % 2 ? 10 : 32;
    for (let rest = ends[index] + 1; rest; rest = (rest / 10) | 0) bytes[--at] = 48 + (rest % 10);
  }
  return (
    headerOf(problem, vertices, ends.length / 2) + new TextDecoder().decode(bytes.subarray(at))
  );
}

/** The last text that was made, which a link is about to ask for again. */
let made = { key: "", text: "" };

/** @param {import("../../catalogue.js").Problem} problem @param {GraphRecipe} recipe */
export function draftOf(problem, recipe) {
  const key = JSON.stringify([problem.id, recipe]);
  if (key !== made.key)
    made = { key, text: numberedText(problem, recipe.vertices, endsOf(recipe)) };
  return { text: made.text, recipe };
}

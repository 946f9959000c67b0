// The large inputs, each the same on every run.
import { seeded } from "../../www/random.js";
import { generateMaze } from "../../www/spaces/grid/generators.js";
import { textOf } from "../../www/spaces/grid/text.js";

/** @param {number} side @param {number} breaks @param {number} [seed] */
export const maze = (side, breaks, seed = 1) =>
  textOf(
    generateMaze({ kind: "walls", rows: side, columns: side, density: 10, breaks, seed }, true),
    {},
  );

/** With no count of breaks in its header. @param {number} side @param {number} [seed] */
export const mazeWithoutK = (side, seed) => maze(side, 0, seed).replace(/ 0\n/, "\n");

/** @param {number} length @param {(index: number) => string} line */
const lines = (length, line) => Array.from({ length }, (_, index) => `${line(index)}\n`).join("");

/** @param {(row: number, column: number) => string} symbol */
const grid = (symbol) =>
  lines(1000, (row) => Array.from({ length: 1000 }, (_, column) => symbol(row, column)).join(""));

export const chequerboard = () => grid((row, column) => ((row + column) % 2 ? "." : "#"));

/** Every tenth cell of a million is a source. */
export const manySources = () => grid((row, column) => ((3 * row + column) % 10 ? "." : "S"));

/** @param {number} vertices */
export const star = (vertices) =>
  `${vertices} ${vertices - 1}\n${lines(vertices - 1, (leaf) => `1 ${leaf + 2}`)}`;

/** Five edges for each vertex, between vertices chosen at random. @param {number} vertices */
export function randomGraph(vertices) {
  const random = seeded(1);
  const vertex = () => 1 + Math.floor(random() * vertices);
  return `${vertices} ${5 * vertices}\n${lines(5 * vertices, () => `${vertex()} ${vertex()}`)}`;
}

// Mazes from a seed. Links carry recipes, so what a recipe makes must never change.
import { seeded } from "../../random.js";
import { textOf } from "./maze.js";

/**
 * @typedef {object} Recipe
 * @property {keyof typeof CARVERS} kind
 * @property {number} rows
 * @property {number} columns
 * @property {number} density Walls, in per cent.
 * @property {number} breaks
 * @property {number} seed
 */

/** @typedef {(walls: Uint8Array, recipe: Recipe, random: () => number) => void} Carver */

/** @type {Carver} */
function scatter(walls, { density }, random) {
  for (let cell = 0; cell < walls.length; cell++) walls[cell] = random() < density / 100 ? 1 : 0;
}

/** A random depth-first walk over every other cell. @type {Carver} */
function corridors(walls, { rows, columns }, random) {
  walls.fill(1);
  walls[0] = 0;
  for (const trail = [0]; trail.length; ) {
    const cell = trail[trail.length - 1];
    const column = cell % columns;
    const ways = [columns, -columns, column + 2 < columns ? 1 : 0, column >= 2 ? -1 : 0].filter(
      (way) => way && walls[cell + 2 * way] === 1,
    );
    if (!ways.length) trail.pop();
    else {
      const way = ways[Math.floor(random() * ways.length)];
      walls[cell + way] = walls[cell + 2 * way] = 0;
      trail.push(cell + 2 * way);
    }
  }
  // With both sides even, the far corner is a diagonal step from the nearest corridor.
  if (rows % 2 === 0 && columns % 2 === 0) walls[walls.length - 2] = 0;
}

/** Every route crosses every diagonal, so K of them walled force K breaks; one clear path allows it. @type {Carver} */
function barriers(walls, recipe, random) {
  const { rows, columns, breaks } = recipe;
  scatter(walls, recipe, random);
  for (let [down, right] = [rows - 1, columns - 1]; down + right > 0; ) {
    walls[down * columns + right] = 0;
    if (random() * (down + right) < down) down--;
    else right--;
  }
  const diagonals = mostBarriers(recipe);
  for (let index = 0; index < breaks; index++) {
    const [first, end] = [index, index + 1].map((share) =>
      Math.floor((share * diagonals) / breaks),
    );
    const diagonal = 1 + first + Math.floor(random() * (end - first));
    for (
      let row = Math.max(0, diagonal - columns + 1);
      row <= Math.min(rows - 1, diagonal);
      row++
    ) {
      walls[row * columns + diagonal - row] = 1;
    }
  }
}

export const CARVERS = { walls: scatter, corridors, barriers };

/** The most breaks that a maze of this size can need. @param {{ rows: number, columns: number }} size */
export const mostBarriers = ({ rows, columns }) => Math.max(0, rows + columns - 3);

/** @param {Recipe} recipe @param {boolean} withK Whether the header has K. @returns {import("./maze.js").Maze} */
export function generateMaze(recipe, withK) {
  const { kind, rows, columns, breaks, seed } = recipe;
  const walls = new Uint8Array(rows * columns);
  CARVERS[kind](walls, recipe, seeded(seed));
  walls[0] = walls[walls.length - 1] = 0;
  return { rows, columns, breaks: withK ? breaks : null, walls, start: 0, goal: walls.length - 1 };
}

/** @param {import("../../catalogue.js").Problem} problem @param {Recipe} recipe */
export const draftOf = (problem, recipe) => ({
  text: textOf(generateMaze(recipe, problem.takesK), problem),
  recipe,
});

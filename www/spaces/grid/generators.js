// Grids from a seed. Links carry recipes, so what a recipe makes must never change.
import { seeded } from "../../random.js";
import { CARVERS } from "./carvers.js";
import { MARK, NOWHERE, OPEN } from "./maze.js";
import { textOf } from "./text.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Maze } from "./maze.js" */

/**
 * @typedef {object} Recipe
 * @property {keyof typeof CARVERS} kind
 * @property {number} rows
 * @property {number} columns
 * @property {number} density Walls, or land, in per cent.
 * @property {number} breaks
 * @property {number} seed
 * @property {number} [marks] How many sources or fires.
 */

/** Marks so many of the open cells, or all of them, each as likely as any other. @param {Maze} maze @param {number} count @param {() => number} random */
function scatterMarks({ cells, start }, count, random) {
  let free = start === NOWHERE ? 0 : -1;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) free++;
  for (let cell = 0, left = count; left > 0 && cell < cells.length; cell++) {
    if (cells[cell] !== OPEN || cell === start || random() * free-- >= left) continue;
    cells[cell] = MARK;
    left--;
  }
}

/** @param {Recipe} recipe @param {Problem["content"]} [content] @returns {Maze} */
function generate(recipe, content) {
  const { kind, rows, columns, seed, marks = 1 } = recipe;
  const [cells, random] = [new Uint8Array(rows * columns), seeded(seed)];
  CARVERS[kind](cells, recipe, random);
  const maze = {
    rows,
    columns,
    breaks: null,
    cells,
    start: NOWHERE,
    goal: NOWHERE,
  };
  if (content === "land") {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] ^= 1;
    return maze;
  }
  cells[0] = cells[cells.length - 1] = OPEN;
  if (content === "runner-and-fires")
    maze.start = cells.indexOf(OPEN, Math.floor(rows / 2) * columns + Math.floor(columns / 2));
  else if (content !== "sources") return { ...maze, start: 0, goal: cells.length - 1 };
  scatterMarks(maze, marks, random);
  return maze;
}

/** A link compares its grid with the recipe's after every edit, so the last is kept. @type {{ key: string, maze: Maze } | undefined} */
let last;

/** @param {Recipe} recipe @param {boolean} withK Whether the header has K. @param {Problem["content"]} [content] @returns {Maze} */
export function generateMaze(recipe, withK, content) {
  const key = JSON.stringify([recipe, content]);
  if (last?.key !== key) last = { key, maze: generate(recipe, content) };
  return { ...last.maze, cells: last.maze.cells.slice(), breaks: withK ? recipe.breaks : null };
}

/** @param {Problem} problem @param {Recipe} recipe */
export const draftOf = (problem, recipe) => ({
  text: textOf(generateMaze(recipe, problem.takesK, problem.content), problem),
  recipe,
});

/** An open board with its ends at random. @param {Problem} problem @param {number} side @param {number} seed */
export function boardText(problem, side, seed) {
  const [cells, random] = [new Uint8Array(side * side), seeded(seed)];
  const [start, goal] = [0, 1].map(() => Math.floor(random() * cells.length));
  return textOf({ rows: side, columns: side, breaks: null, cells, start, goal }, problem);
}

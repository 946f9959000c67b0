// Small grids for worksheets. A seed must give the same ones in every release.
import { UNSEEN } from "../../engine/run.js";
import { boardText, draftOf, generateMaze } from "./generators.js";
import { MARK, OPEN, WALL } from "./maze.js";
import { isBoard, textOf } from "./text.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Worksheet } from "../site-types.js" */

/** @typedef {(least: number, most: number) => number} Between */

/** A walled room with two ways out, a runner and a fire. @param {Problem} problem @param {Between} between */
function burningRoom(problem, between) {
  const [rows, columns] = [5, between(6, 7)];
  const inner = () => between(1, rows - 2) * columns + between(1, columns - 2);
  const cells = new Uint8Array(rows * columns).fill(WALL);
  for (let row = 1; row < rows - 1; row++)
    cells.fill(OPEN, row * columns + 1, (row + 1) * columns - 1);
  for (let walls = between(2, 4); walls > 0; walls--) cells[inner()] = WALL;
  cells[between(0, 1) * (rows - 1) * columns + between(1, columns - 2)] = OPEN;
  cells[between(1, rows - 2) * columns + between(0, 1) * (columns - 1)] = OPEN;
  cells[inner()] = MARK;
  const start = inner();
  cells[start] = OPEN;
  return textOf({ rows, columns, breaks: null, cells, start, goal: -1 }, problem);
}

/** @param {Problem} problem @param {Between} between */
function solidGrid(problem, between) {
  const { content, isSquare } = problem;
  if (content === "runner-and-fires") return burningRoom(problem, between);
  const seed = between(0, 1e9);
  if (isBoard(problem)) return boardText(problem, 4, seed);
  const [rows, columns] = isSquare ? [5, 5] : [4, between(5, 6)];
  const density = content === "land" ? 50 : 35;
  const recipe = { rows, columns, density, breaks: 0, seed, marks: between(2, 3) };
  return textOf(generateMaze({ kind: "walls", ...recipe }, false, content), problem);
}

/** @type {Worksheet["random"]} */
export function random(problem, between) {
  if (!problem.breaksWalls) return { input: solidGrid(problem, between) };
  const rows = problem.layered ? between(2, 3) : between(3, 4);
  const [columns, seed] = [between(3, 5), between(0, 1e9)];
  const breaks = problem.takesK ? 2 : 1;
  const { text } = draftOf(problem, { kind: "walls", rows, columns, density: 45, breaks, seed });
  return { input: text };
}

/** @type {NonNullable<Worksheet["isTelling"]>} */
export function isTelling(run) {
  const { rows, columns, route, problem } = run;
  if (problem.breaksWalls) return route.some((id) => run.isWall(id));
  const all = run.facts(run.length, [0, 0, columns, rows, columns, rows, 0]);
  const reached = all.filter(({ status }) => status !== UNSEEN);
  const sizes = Array.from(
    { length: run.at(run.length).sources },
    (_, index) => reached.filter(({ wave }) => wave === index).length,
  );
  const wavesMeet = reached.some(({ id, wave }) =>
    run.movesFrom(id).some((move) => move.id !== null && all[move.id].wave > wave),
  );
  switch (problem.content) {
    case "land":
      return sizes.length >= 3 && sizes.length <= 5 && Math.max(...sizes) >= 5;
    case "sources":
      return run.answer[0] >= 3 && wavesMeet && Math.min(...sizes) >= 3;
    case "runner-and-fires":
      // The runner gets out, and the fire takes the other way out.
      return (
        route.length >= 4 &&
        wavesMeet &&
        reached.some(
          ({ id, wave }) => wave && run.movesFrom(id).some(({ state }) => run.idOf(state) === null),
        )
      );
    default:
      // There is a route, and the queue also holds cells that lead nowhere.
      return route.length >= 4 && reached.length >= route.length + 4;
  }
}

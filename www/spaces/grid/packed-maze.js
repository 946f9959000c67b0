// A maze in few characters, for a link. The format is in docs/links.md, and is fixed for good.
import { CARVERS, generateMaze, mostBarriers } from "./generators.js";
import { LONGEST_SIDE, resized } from "./maze.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {import("./generators.js").Recipe} Recipe */

const VERSION = "1";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** So that a link cut short is refused, and not shown as another maze. @param {string} text */
function checksum(text) {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) % 1_679_609;
  return sum.toString(36);
}

/** Six cells a character. @param {Uint8Array} walls */
function packBits(walls) {
  let text = "";
  for (let cell = 0; cell < walls.length; cell += 6) {
    text +=
      DIGITS[walls.subarray(cell, cell + 6).reduce((bits, wall, at) => bits | (wall << at), 0)];
  }
  return text;
}

/** @param {Recipe} recipe @param {number} rows @param {number} columns */
const baseWalls = (recipe, rows, columns) =>
  resized(generateMaze(recipe, false), rows, columns).walls;

/** The gaps between the cells that differ from the recipe's, or null past `most` characters. @param {Maze} maze @param {Recipe} recipe @param {number} most */
function packEdits({ walls, rows, columns }, recipe, most) {
  const base = baseWalls(recipe, rows, columns);
  const gaps = [];
  for (let cell = 0, last = 0; cell < walls.length; cell++) {
    if (walls[cell] === base[cell]) continue;
    if (gaps.push((cell - last).toString(36)) * 2 > most) return null;
    last = cell;
  }
  return gaps.join("-");
}

/** Null if it takes more than `most` characters. @param {Maze} maze @param {Recipe | undefined} recipe @param {number} most */
export function packMaze(maze, recipe, most) {
  const { rows, columns, breaks, start, goal, walls } = maze;
  const edits = isRecipe(recipe) ? packEdits(maze, recipe, most) : null;
  const bodies = [];
  if (recipe && edits !== null) {
    bodies.push(
      [
        recipe.kind,
        recipe.rows,
        recipe.columns,
        recipe.density,
        recipe.breaks,
        recipe.seed,
        edits,
      ].join("."),
    );
  }
  if (walls.length / 6 < most) bodies.push(`bits.${packBits(walls)}`);
  const [body] = bodies.sort((a, b) => a.length - b.length);
  const text = [VERSION, rows, columns, breaks ?? "", start, goal, body].join(".");
  return body && text.length < most ? `${text}.${checksum(text)}` : null;
}

/** @param {number} number @param {number} least @param {number} most */
const within = (number, least, most) =>
  Number.isInteger(number) && number >= least && number <= most;

/** @param {{ rows: number, columns: number }} size */
const isSize = ({ rows, columns }) =>
  within(rows, 1, LONGEST_SIDE) && within(columns, 1, LONGEST_SIDE);

/** @param {any} recipe @returns {recipe is Recipe} */
function isRecipe(recipe) {
  if (!recipe || !Object.hasOwn(CARVERS, recipe.kind) || !isSize(recipe)) return false;
  const breaksFit = recipe.kind !== "barriers" || within(recipe.breaks, 0, mostBarriers(recipe));
  return breaksFit && within(recipe.density, 0, 100) && Number.isInteger(recipe.seed);
}

/** @param {string} text @returns {{ maze: Maze, recipe?: Recipe } | "damaged" | "newer"} */
export function unpackMaze(text) {
  const [version, ...fields] = text.split(".");
  if (version !== VERSION) return Number(version) > Number(VERSION) ? "newer" : "damaged";
  if (fields.pop() !== checksum(text.slice(0, text.lastIndexOf(".")))) return "damaged";
  const [rows, columns, breaks, start, goal, , ...numbers] = fields.map(Number);
  const [kind, data] = [fields[5], fields.at(-1) ?? ""];
  const size = rows * columns;
  if (!isSize({ rows, columns }) || !within(start, 0, size - 1) || !within(goal, 0, size - 1))
    return "damaged";
  const maze = { rows, columns, breaks: fields[2] ? breaks : null, start, goal };

  if (kind === "bits") {
    const wallAt = (/** @type {unknown} */ _, /** @type {number} */ cell) =>
      (DIGITS.indexOf(data[Math.floor(cell / 6)]) >> (cell % 6)) & 1;
    return data.length === Math.ceil(size / 6)
      ? { maze: { ...maze, walls: Uint8Array.from({ length: size }, wallAt) } }
      : "damaged";
  }
  const recipe = {
    kind,
    rows: numbers[0],
    columns: numbers[1],
    density: numbers[2],
    breaks: numbers[3],
    seed: numbers[4],
  };
  if (!isRecipe(recipe)) return "damaged";
  const walls = baseWalls(recipe, rows, columns);
  let cell = 0;
  for (const gap of data ? data.split("-") : []) {
    cell += Number.parseInt(gap, 36);
    if (!within(cell, 0, size - 1)) return "damaged";
    walls[cell] ^= 1;
  }
  return { maze: { ...maze, walls }, recipe };
}

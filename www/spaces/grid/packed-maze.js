// A grid in few characters, for a link. The format is in docs/links.md, and is fixed for good.
import { checksum } from "../../checksum.js";
import { CARVERS, mostBarriers } from "./carvers.js";
import { generateMaze } from "./generators.js";
import { blankOf, LONGEST_SIDE, MARK, NOWHERE, OPEN, resized, WALL } from "./maze.js";

/** @import { Recipe } from "./generators.js" */
/** @import { Maze } from "./maze.js" */
/** @typedef {import("../../catalogue.js").Problem["content"]} Content */

const NEWEST_VERSION = 2;
const KINDS_OF_VERSION_1 = ["walls", "corridors", "barriers"];
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** Begins marks that are packed as bits. A gap never does, since base 36 is in lower case. */
const BITS = "B";

/** Which cells are of a kind, six to a character, or null past `most` characters. @param {Uint8Array} cells @param {number} kind @param {number} most */
function packBits(cells, kind, most) {
  if (cells.length / 6 >= most) return null;
  let text = "";
  for (let cell = 0; cell < cells.length; cell += 6) {
    const six = cells.subarray(cell, cell + 6);
    text += DIGITS[six.reduce((bits, each, at) => bits | (Number(each === kind) << at), 0)];
  }
  return text;
}

/** The gaps between the cells that are of a kind in only one of two grids, or null past `most` characters. @param {Uint8Array} cells @param {Uint8Array} base @param {number} kind @param {number} most */
function packGaps(cells, base, kind, most) {
  const gaps = [];
  for (let cell = 0, last = 0; cell < cells.length; cell++) {
    if ((cells[cell] === kind) === (base[cell] === kind)) continue;
    if (gaps.push((cell - last).toString(36)) * 2 > most) return null;
    last = cell;
  }
  return gaps.join("-");
}

/** @param {Recipe} recipe @param {{ rows: number, columns: number }} size @param {Content} [content] */
const baseCells = (recipe, { rows, columns }, content) =>
  resized(generateMaze(recipe, false, content), rows, columns, blankOf(content)).cells;

/** @param {(string | null)[]} texts */
const shortest = (texts) =>
  texts.filter((text) => text !== null).sort((a, b) => a.length - b.length)[0] ?? null;

/** Null if it takes more than `most` characters. @param {Maze} maze @param {Recipe | undefined} recipe @param {number} most @param {Content} [content] */
export function packMaze(maze, recipe, most, content) {
  const { rows, columns, breaks, start, goal, cells } = maze;
  /** @param {Recipe | undefined} from */
  function pack(from) {
    const base = from ? baseCells(from, maze, content) : new Uint8Array(cells.length);
    const walls = from ? packGaps(cells, base, WALL, most) : packBits(cells, WALL, most);
    if (walls === null) return null;
    const origin = from
      ? [from.kind, from.rows, from.columns, from.density, from.breaks, from.seed]
      : ["bits"];
    const ends = [start, goal].map((cell) => (cell === NOWHERE ? "" : cell));
    const fields = [rows, columns, breaks ?? "", ...ends, ...origin, walls];
    // What an earlier release can read is written as it would write it.
    if (goal !== NOWHERE && (!from || KINDS_OF_VERSION_1.includes(from.kind)))
      return [1, ...fields].join(".");
    const bits = packBits(cells, MARK, most);
    const marks = shortest([packGaps(cells, base, MARK, most), bits && BITS + bits]);
    return marks === null ? null : [2, ...fields, from?.marks ?? "", marks].join(".");
  }
  const text = shortest([isRecipe(recipe) ? pack(recipe) : null, pack(undefined)]);
  return text && text.length < most ? `${text}.${checksum(text)}` : null;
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
  const marksFit = within(recipe.marks ?? 0, 0, LONGEST_SIDE ** 2);
  return breaksFit && marksFit && within(recipe.density, 0, 100) && Number.isInteger(recipe.seed);
}

/** Which cells are of a kind, or null if the text does not fit. @param {string} data @param {boolean} isBits @param {Uint8Array} base @param {number} kind */
function unpackPlane(data, isBits, base, kind) {
  if (isBits && data.length !== Math.ceil(base.length / 6)) return null;
  if (isBits)
    return base.map((_, cell) => (DIGITS.indexOf(data[Math.floor(cell / 6)]) >> (cell % 6)) & 1);
  const plane = base.map((each) => Number(each === kind));
  let cell = 0;
  for (const gap of data ? data.split("-") : []) {
    cell += Number.parseInt(gap, 36);
    if (!within(cell, 0, base.length - 1)) return null;
    plane[cell] ^= 1;
  }
  return plane;
}

/** @param {string} text @param {Content} [content] @returns {{ maze: Maze, recipe?: Recipe } | "damaged" | "newer"} */
export function unpackMaze(text, content) {
  const [version, ...fields] = text.split(".");
  if (Number(version) > NEWEST_VERSION) return "newer";
  if (version !== "1" && version !== "2") return "damaged";
  if (fields.pop() !== checksum(text.slice(0, text.lastIndexOf(".")))) return "damaged";
  const [count = "", marksData = ""] = version === "1" ? [] : fields.splice(-2);
  const [rows, columns, breaks, , , , ...numbers] = fields.map(Number);
  const [start, goal] = [fields[3], fields[4]].map((end) => (end ? Number(end) : NOWHERE));
  const [kind, wallsData] = [fields[5], fields.at(-1) ?? ""];
  const size = { rows, columns };
  // A link that names another problem than it was made for has the wrong ends.
  const hasGoal = (content ?? "ends").startsWith("ends");
  const fits = (/** @type {number} */ end, /** @type {boolean} */ isWanted) =>
    isWanted ? within(end, 0, rows * columns - 1) : end === NOWHERE;
  if (
    !isSize(size) ||
    !fits(start, hasGoal || content === "runner-and-fires") ||
    !fits(goal, hasGoal)
  )
    return "damaged";

  const given = {
    kind,
    rows: numbers[0],
    columns: numbers[1],
    density: numbers[2],
    breaks: numbers[3],
    seed: numbers[4],
    ...(count && { marks: Number(count) }),
  };
  const recipe = isRecipe(given) ? given : undefined;
  if (!recipe && kind !== "bits") return "damaged";
  const base = recipe ? baseCells(recipe, size, content) : new Uint8Array(rows * columns);
  const areBits = marksData.startsWith(BITS);
  const walls = unpackPlane(wallsData, !recipe, base, WALL);
  const marks = unpackPlane(marksData.slice(Number(areBits)), areBits, base, MARK);
  if (!walls || !marks) return "damaged";
  const cells = walls.map((wall, cell) => (marks[cell] ? MARK : wall ? WALL : OPEN));
  const maze = { ...size, breaks: fields[2] ? breaks : null, cells, start, goal };
  return recipe ? { maze, recipe } : { maze };
}

// A grid's text, in the form that `src/input/write.rs` gives each problem. A link is unpacked before
// the engine has loaded, so the page writes this form too. All other text goes through the parser.
import { MARK, NOWHERE, OPEN, WALL } from "./maze.js";

/** @import { Maze } from "./maze.js" */
/** What is left out is as in a maze whose walls can be broken. @typedef {Partial<import("../../catalogue.js").Problem>} Form */

const [START, GOAL, SEPARATOR, ROW_END] = [3, 4, 5, 6];
const NEWLINE = 10;

/** Whether it is an open board, whose text is only its side and its ends. @param {Form} problem */
export const isBoard = ({ written }) => written === null;

/** The character codes of an open cell, a wall, a mark, the start and the goal. @param {Form} problem @param {boolean} isDrawn */
function symbolsOf({ written, content }, isDrawn) {
  const [form, legend] = written ?? ["any", ""];
  const own = form === "any" ? [] : legend.split(" ").map((entry) => entry.split("=").reverse());
  const usual = { open: isDrawn ? "." : "0", wall: isDrawn ? "#" : "1", start: "S", fire: "F" };
  const { open, wall, start, fire } = { ...usual, ...Object.fromEntries(own) };
  // Land is written as walls are.
  const ground = content === "land" ? wall + open : open + wall;
  return new TextEncoder().encode(`${ground}${content === "sources" ? start : fire}${start}E`);
}

/** @param {string} text @returns {Maze} */
function boardOf(text) {
  const [, side, row, column, goalRow, goalColumn] = text.split(/\s+/).map(Number);
  const ends = { start: row * side + column, goal: goalRow * side + goalColumn };
  return { rows: side, columns: side, breaks: null, cells: new Uint8Array(side * side), ...ends };
}

/** The text of the rows, and K. @param {string} text @param {Form} problem @returns {[string, string | undefined]} */
function withoutHeader(text, { written }) {
  const [form] = written ?? ["any"];
  if (form.startsWith("array"))
    return [text.slice(text.indexOf("["), text.lastIndexOf("]")), /k = (\d+)/.exec(text)?.[1]];
  const first = text.slice(0, text.indexOf("\n") + 1);
  if (form === "any" && !first.includes(" ")) return [text, undefined];
  return [text.slice(first.length).replaceAll("-1", "-"), first.split(" ")[2]];
}

/** @param {string} text @param {Form} problem @returns {Maze} */
export function mazeOf(text, problem) {
  if (isBoard(problem)) return boardOf(text);
  const [body, breaks] = withoutHeader(text, problem);
  const meanings = new Uint8Array(256).fill(SEPARATOR);
  meanings[NEWLINE] = ROW_END;
  for (const isDrawn of [true, false]) {
    const symbols = symbolsOf(problem, isDrawn);
    for (const meaning of [GOAL, START, MARK, WALL, OPEN]) meanings[symbols[meaning]] = meaning;
  }
  const bytes = new TextEncoder().encode(body);
  let [length, columns, start, goal] = [0, 0, NOWHERE, NOWHERE];
  for (let at = 0; at < bytes.length; at++) {
    const meaning = meanings[bytes[at]];
    if (meaning === START) start = length;
    if (meaning === GOAL) goal = length;
    if (meaning === ROW_END) columns ||= length;
    // The cells take the place of the bytes that have been read.
    if (meaning < SEPARATOR) bytes[length++] = meaning < START ? meaning : OPEN;
  }
  const cells = bytes.slice(0, length);
  if ((problem.content ?? "ends").startsWith("ends")) {
    if (start === NOWHERE && goal === NOWHERE) [start, goal] = [0, length - 1];
    if (start === NOWHERE) start = cells.indexOf(OPEN);
    if (goal === NOWHERE) goal = cells.lastIndexOf(OPEN);
  }
  columns ||= length;
  return {
    rows: length / columns,
    columns,
    breaks: breaks ? Number(breaks) : null,
    cells,
    start,
    goal,
  };
}

/** The rows, with nothing between their cells. @param {Maze} maze @param {Uint8Array} symbols @param {boolean} marksEnds */
function rowsOf({ rows, columns, cells, start, goal }, symbols, marksEnds) {
  const bytes = new Uint8Array(rows * (columns + 1)).fill(NEWLINE);
  for (let row = 0, at = 0; row < rows; row++, at++) {
    for (let cell = row * columns; cell < (row + 1) * columns; cell++)
      bytes[at++] = symbols[cells[cell]];
  }
  /** @param {number} cell @param {number} meaning */
  const mark = (cell, meaning) => {
    if (marksEnds && cell !== NOWHERE) bytes[cell + Math.floor(cell / columns)] = symbols[meaning];
  };
  mark(goal, GOAL);
  // Ends that coincide have room for one mark, and the other is the first or last open cell.
  if (start !== goal || !cells.includes(OPEN, start + 1)) mark(start, START);
  return new TextDecoder().decode(bytes);
}

/** @param {Maze} maze @param {Form} problem */
export function textOf(maze, problem) {
  const { rows, columns, breaks, cells, start, goal } = maze;
  if (isBoard(problem)) {
    const places = [start, goal].map((cell) => `${Math.floor(cell / columns)} ${cell % columns}\n`);
    return `1\n${rows}\n${places.join("")}`;
  }
  const { written, columnsFirst, isSquare, breaksWalls = true } = problem;
  const [form] = written ?? ["any"];
  // The engine writes digits if the ends are in the corners, but a maze that is drawn should stay so.
  const isDrawing = form === "any" && !breaksWalls;
  const marksEnds = start !== NOWHERE && (isDrawing || start !== 0 || goal !== cells.length - 1);
  const isDrawn = isDrawing || marksEnds;
  const body = rowsOf(maze, symbolsOf(problem, isDrawn), marksEnds);
  if (isDrawing) return body;

  /** @param {string} between */
  const apart = (between) =>
    body
      .trimEnd()
      .split("\n")
      .map((row) => row.split("").join(between));
  if (form.startsWith("array")) {
    const quote = form === "array" ? "" : '"';
    const lists = apart(`${quote},${quote}`).map((row) => `[${quote}${row}${quote}]`);
    return `[${lists.join(",\n")}]${breaks === null ? "" : `, k = ${breaks}`}\n`;
  }
  const sides = isSquare ? [rows] : columnsFirst ? [columns, rows] : [rows, columns];
  const header = `${sides.join(" ")}${breaks === null ? "" : ` ${breaks}`}\n`;
  return header + (form === "spaced" ? `${apart(" ").join("\n").replaceAll("-", "-1")}\n` : body);
}

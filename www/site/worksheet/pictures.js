// A search's picture in black and white, with room to write in. The key has it filled in.

import { clamp } from "../../clamp.js";
import { h, present } from "../../dom.js";
import { UNSEEN } from "../../engine/run.js";

/** @typedef {import("../../engine/run.js").Run} Run */
/** @typedef {import("../../locales/site.js").Words} Words */
/** @typedef {(run: Run, t: Words, step: number) => (Node | false)[]} Picture Step 0 leaves it blank. */

const [CELLS_A_ROW, MOST_CELLS] = [20, 40];
const [MOST_ROWS, MOST_COLUMNS, MOST_LAYERS] = [6, 6, 3];

/** @template T @param {number} first @param {number} length @param {(index: number) => T} make */
const range = (first, length, make) => Array.from({ length }, (_, index) => make(first + index));

/** The first of `shown` lines, out of `all`, that have the start among them. @param {number} start @param {number} shown @param {number} all */
const firstAround = (start, shown, all) => clamp(start - Math.floor(shown / 2), 0, all - shown);

/** @param {Run} run @param {number} step @param {number} id */
function written(run, step, id) {
  const { status, value, count, parent } = run.known(step, id);
  return status === UNSEEN ? {} : { time: value, count, prev: parent ?? "–" };
}

/** @type {Picture} */
function line(run, t, step) {
  const shown = Math.min(run.columns, MOST_CELLS);
  const first = firstAround(run.start, shown, run.columns);
  const arrays = present([/** @type {const} */ ("time"), run.problem.secondArray]);
  const strips = range(0, Math.ceil(shown / CELLS_A_ROW), (strip) => {
    const positions = range(
      first + strip * CELLS_A_ROW,
      Math.min(CELLS_A_ROW, shown - strip * CELLS_A_ROW),
      (x) => x,
    );
    const heads = positions.map((x) =>
      h("th", { class: x === run.start || x === run.goal ? "end" : "" }, `${x}`),
    );
    const rows = arrays.map((name) =>
      h(
        "tr",
        {},
        h("th", {}, name),
        ...positions.map((x) => h("td", {}, `${written(run, step, x)[name] ?? ""}`)),
      ),
    );
    return h(
      "table",
      { class: first + shown > 999 ? "strip long" : "strip" },
      h("tr", {}, h("th", {}, "x"), ...heads),
      ...rows,
    );
  });
  return [...strips, shown < run.columns && h("small", {}, t.sheet.partOnly)];
}

/** @type {Picture} */
function grid(run, t, step) {
  const [rows, columns, layers] = [
    Math.min(run.rows, MOST_ROWS),
    Math.min(run.columns, MOST_COLUMNS),
    Math.min(run.layers, MOST_LAYERS),
  ];
  const [startRow, startColumn] = run.placeOf(run.start);
  const [top, left] = [
    firstAround(startRow, rows, run.rows),
    firstAround(startColumn, columns, run.columns),
  ];
  /** @param {number} cell @param {number} layer */
  const box = (cell, layer) => {
    const id = cell * run.layers + layer;
    const mark = id === run.start ? "S" : cell === run.goal && "E";
    return h(
      "td",
      { class: run.walls?.[cell] ? "wall" : "" },
      mark && h("i", {}, mark),
      `${written(run, step, id).time ?? ""}`,
    );
  };
  const panels = range(0, layers, (layer) =>
    h(
      "table",
      { class: rows > 4 ? "maze tall" : "maze" },
      run.layers > 1 && h("caption", {}, t.wallsBroken(layer)),
      h(
        "tr",
        {},
        h("th", {}, "r\\c"),
        ...range(left, columns, (column) => h("th", {}, `${column}`)),
      ),
      ...range(top, rows, (row) =>
        h(
          "tr",
          {},
          h("th", {}, `${row}`),
          ...range(left, columns, (column) => box(row * run.columns + column, layer)),
        ),
      ),
    ),
  );
  const cropped = rows < run.rows || columns < run.columns || layers < run.layers;
  return [...panels, h("small", {}, t.sheet.mazeKey, cropped && ` ${t.sheet.partOnly}`)];
}

/** @type {Picture} */
const stones = (run) =>
  run
    .stateOf(run.start)
    .map((size, pile) =>
      h(
        "div",
        { class: "pile" },
        h("div", {}, ...range(0, size <= 40 ? size : 0, () => h("i"))),
        h("b", {}, `${"ABC"[pile]} = ${size}`),
      ),
    );

export const PICTURES = { line, grid, stones };

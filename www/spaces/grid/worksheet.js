import { h } from "../../dom.js";
import { UNSEEN } from "../../engine/run.js";
import { formatState } from "../../locales/format.js";
import { linesAround } from "../../views/crop.js";
import { isTelling, random } from "./exercises.js";
import { kindOfGrid } from "./strokes.js";
import { firstThat, hasWaves, labelOf, lettered } from "./waves.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Words } from "../../locales/site.js" */
/** @import { Worksheet } from "../site-types.js" */

const [MOST_ROWS, MOST_COLUMNS, MOST_LAYERS] = [6, 6, 3];
/** With solid walls there is one layer, and room beside it. */
const MOST_COLUMNS_ALONE = 16;

/** The letter that a cell has before the search. @param {Run} run @param {number} id */
function givenAt({ sources, start, goal, layers, problem: { content } }, id) {
  if (content === "land") return "";
  if (id === start && content !== "sources") return "S";
  if (Math.floor(id / layers) === goal) return "E";
  const sorted = sources.subarray(Number(content !== "sources"));
  const index = firstThat(sorted.length, (each) => sorted[each] >= id);
  return sorted[index] !== id ? "" : content === "sources" ? lettered(index) : "F";
}

/** How to read the picture and, where they are not in the rules, the moves. @param {Run} run @param {Words} t */
function keyOf({ problem, moves }, t) {
  if (problem.breaksWalls) return t.sheet.mazeKey;
  const [key = t.sheet.mazeKey] = t.sheet.grids[kindOfGrid(problem)] ?? [];
  const areNear = moves.every(({ down, right }) => Math.abs(down) < 2 && Math.abs(right) < 2);
  const names = moves.map(({ down, right }) =>
    areNear ? t.direction(down, right) : formatState([down, right]),
  );
  return `${key} ${t.sheet.gridMoves(names, areNear)}`;
}

/** @type {Worksheet["picture"]} */
function picture(run, t, step) {
  const { breaksWalls, sweeps } = run.problem;
  const [startRow, startColumn] = run.placeOf(run.start);
  const rows = linesAround(startRow, MOST_ROWS, run.rows);
  const columns = linesAround(
    startColumn,
    breaksWalls ? MOST_COLUMNS : MOST_COLUMNS_ALONE,
    run.columns,
  );
  const layers = linesAround(0, MOST_LAYERS, run.layers);
  /** @param {number} cell @param {number} layer */
  const box = (cell, layer) => {
    const { id, status, value, wave } = run.known(step, cell * run.layers + layer);
    const mark = givenAt(run, id) || (!sweeps && labelOf(run, wave));
    const text = status === UNSEEN ? "" : `${sweeps ? wave + 1 : value}`;
    return h("td", { class: run.isWall(id) ? "wall" : "" }, mark && h("i", {}, mark), text);
  };
  const panels = layers.map((layer) =>
    h(
      "table",
      { class: rows.length > 4 ? "maze tall" : "maze" },
      run.layers > 1 && h("caption", {}, t.wallsBroken(layer)),
      h("tr", {}, h("th", {}, "r\\c"), ...columns.map((column) => h("th", {}, `${column}`))),
      ...rows.map((row) =>
        h(
          "tr",
          {},
          h("th", {}, `${row}`),
          ...columns.map((column) => box(row * run.columns + column, layer)),
        ),
      ),
    ),
  );
  const cropped =
    rows.length < run.rows || columns.length < run.columns || layers.length < run.layers;
  return [...panels, h("small", {}, keyOf(run, t), cropped && ` ${t.sheet.partOnly}`)];
}

/** @type {Worksheet} */
export const worksheet = {
  picture,
  givens: ({ rows, columns, layers, problem }) =>
    `${rows} × ${columns}${problem.takesK ? `, K = ${layers - 1}` : ""}`,
  stateColumn: "state",
  waveColumn: (run, t) =>
    hasWaves(run.problem)
      ? [t.sheet.grids[kindOfGrid(run.problem)][1], (wave) => labelOf(run, wave)]
      : null,
  random,
  isTelling,
};

import { h } from "../../dom.js";
import { UNSEEN } from "../../engine/run.js";
import { linesAround } from "../../views/crop.js";
import { draftOf } from "./generators.js";

/** @import { Worksheet } from "../site-types.js" */

const [MOST_ROWS, MOST_COLUMNS, MOST_LAYERS] = [6, 6, 3];

/** @type {Worksheet["picture"]} */
function picture(run, t, step) {
  const [startRow, startColumn] = run.placeOf(run.start);
  const rows = linesAround(startRow, MOST_ROWS, run.rows);
  const columns = linesAround(startColumn, MOST_COLUMNS, run.columns);
  const layers = linesAround(0, MOST_LAYERS, run.layers);
  /** @param {number} cell @param {number} layer */
  const box = (cell, layer) => {
    const { id, status, value } = run.known(step, cell * run.layers + layer);
    const mark = id === run.start ? "S" : cell === run.goal && "E";
    const text = status === UNSEEN ? "" : `${value}`;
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
  return [...panels, h("small", {}, t.sheet.mazeKey, cropped && ` ${t.sheet.partOnly}`)];
}

/** @type {Worksheet} */
export const worksheet = {
  picture,
  givens: ({ rows, columns, layers, problem }) =>
    `${rows} × ${columns}${problem.takesK ? `, K = ${layers - 1}` : ""}`,
  stateColumn: "state",
  random(problem, between) {
    const rows = problem.layered ? between(2, 3) : between(3, 4);
    const [columns, seed] = [between(3, 5), between(0, 1e9)];
    const breaks = problem.takesK ? 2 : 1;
    const { text } = draftOf(problem, { kind: "walls", rows, columns, density: 45, breaks, seed });
    return { input: text };
  },
  isTelling: (run) => run.route.some((id) => run.isWall(id)),
};

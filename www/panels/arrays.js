// The program's arrays as tables. They are also the picture's text alternative.

import { clamp } from "../clamp.js";
import { assign, h, present, setValue } from "../dom.js";
import { UNSEEN } from "../engine/run.js";
import { spaceOf } from "../spaces/index.js";
import { markerOf } from "../spaces/legend.js";
import { widthOf } from "../views/pen.js";
import { restingState } from "../views/scene.js";
import { virtualTable } from "./virtual-table.js";

/** @import { ListTable, PlaneTable } from "../spaces/types.js" */
/** @typedef {import("../player/parts.js").Frame} Frame */
/** @typedef {import("../engine/run.js").Facts} Facts */
/** @typedef {(facts: Facts, text: string | number, look?: string, array?: string) => import("./virtual-table.js").Cell} CellMaker */

/** The state whose entries this step wrote, if any. @param {Frame} frame */
function writtenBy({ run, at }) {
  const { kind = "", state } = at.event ?? {};
  const writes =
    ["enqueue", "relax", "count"].includes(kind) ||
    (kind === "visit" && run.problem.frontier === "calls");
  return writes && state ? run.idOf(state) : null;
}

/** @type {NonNullable<ListTable["columns"]>} */
const listedArrays = ({ run }) =>
  present([/** @type {const} */ ("time"), run.problem.secondArray]).map((name) => [
    name,
    ({ value, count, parent }) => {
      const entry = { time: value, count, prev: parent ?? -1 }[name];
      return entry < 0 ? "" : name === "prev" ? run.nameOfId(entry) : `${entry}`;
    },
  ]);

/** @param {Frame} frame @param {ListTable} table @param {CellMaker} cell */
function listSheet(frame, { corner, columns }, cell) {
  const { run, at, t } = frame;
  const arrays = columns?.(frame) ?? listedArrays(frame);
  const names = arrays.map(([name]) => name);
  const markOf = markerOf(run, t);
  /** @param {Facts} facts */
  const row = (facts) => {
    const [mark, status] = markOf(facts);
    return [
      ...arrays.map(([name, entry]) => cell(facts, entry(facts) || "–", "", name)),
      cell(facts, status, mark, "status"),
    ];
  };
  return {
    caption: names.join(", "),
    corner,
    rows: run.columns,
    columns: names.length + 1,
    columnWidth: 1,
    heading: (/** @type {number} */ column) => names[column] ?? t.status,
    rowHeading: (/** @type {number} */ id) => run.nameOfId(id),
    /** @type {import("./virtual-table.js").Sheet["cells"]} */
    cells: (first, column, rows, columns) =>
      run
        .facts(at.step, [first, 0, rows, 1, rows, 1, 0])
        .flatMap((facts) => row(facts).slice(column, column + columns)),
  };
}

/** @param {Frame} frame @param {PlaneTable} table @param {CellMaker} cell @param {number} layer */
function planeSheet({ run, at, t }, table, cell, layer) {
  const markOf = markerOf(run, t);
  /** @param {Facts} facts */
  const entry = (facts) => {
    const [mark, status] = markOf(facts);
    const blank = (run.isWall(facts.id) && table.wall) || "–";
    const text = facts.status === UNSEEN ? blank : table.entry(facts, run);
    return Object.assign(cell(facts, text, mark), { title: status });
  };
  const widest = table.entry({ value: at.deepest, wave: Math.max(0, at.sources - 1) }, run);
  return {
    caption: table.array + (run.problem.layered ? `[${layer}]` : ""),
    corner: table.corner,
    rows: run.rows,
    columns: run.columns,
    columnWidth: Math.max(50, widthOf(widest) * 13 + 10),
    heading: String,
    /** @type {import("./virtual-table.js").Sheet["cells"]} */
    cells: (row, column, rows, columns) =>
      run.facts(at.step, [column, row, columns, rows, columns, rows, layer]).map(entry),
  };
}

/** @param {import("../player/parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("../player/parts.js").Part} */
export function arrays(player, problem) {
  const given = spaceOf(problem).table;
  const form = typeof given === "function" ? given(problem) : given;
  const table = virtualTable(
    () => player.invalidate(true),
    (id) => player.select(id),
  );
  const layer = h("input", {
    type: "number",
    min: 0,
    value: 0,
    oninput: () => player.invalidate(true),
  });
  let [lastStep, lastSelected] = ["", /** @type {number | null} */ (null)];
  return {
    element: table.element,
    tools: present([
      form.layout === "plane" &&
        (problem.layered
          ? h("label", {}, h("code", {}, `${form.array}[b], b = `), layer)
          : h("code", {}, form.array)),
    ]),
    measure: table.measure,
    render(frame) {
      const { run, at, selected } = frame;
      const written = writtenBy(frame);
      const stepped = lastStep !== `${run.serial} ${at.step}`;
      // The table follows a new step or a new selection, and otherwise stays where it is put.
      const subject =
        written ??
        (at.event?.kind === "path"
          ? run.route[at.recovered - 1]
          : (at.current ?? restingState(run, at)));
      const followed =
        selected !== null && selected !== lastSelected ? selected : stepped ? subject : null;
      [lastStep, lastSelected] = [`${run.serial} ${at.step}`, selected];
      const place = followed === null ? null : run.placeOf(followed);
      assign(layer, { max: `${run.layers - 1}` });
      if (place) setValue(layer, place[2]);

      /** @type {CellMaker} */
      const cell = ({ id }, text, look = "", array = "") => {
        const changed =
          id === written && array !== "status" && (at.event?.kind !== "count" || array === "count");
        const marks = present([look, changed && "changed", id === selected && "selected"]);
        return { id, text: `${text}`, look: marks.join(" "), changed };
      };
      const shownLayer = clamp(Math.floor(layer.valueAsNumber) || 0, 0, run.layers - 1);
      return table.show(
        form.layout === "list"
          ? { ...listSheet(frame, form, cell), reveal: place && [place[1], 0] }
          : { ...planeSheet(frame, form, cell, shownLayer), reveal: place && [place[0], place[1]] },
      );
    },
  };
}

// The program's arrays as tables. They are also the picture's text alternative.

import { clamp } from "../clamp.js";
import { assign, h, present, setValue } from "../dom.js";
import { UNSEEN } from "../engine/run.js";
import { legendOf } from "../views/legend.js";
import { widthOf } from "../views/pen.js";
import { restingState } from "../views/scene.js";
import { virtualTable } from "./virtual-table.js";

/** @typedef {import("../player/parts.js").Frame} Frame */
/** @typedef {import("../engine/run.js").Facts} Facts */
/** @typedef {(facts: Facts, text: string | number, look?: string, array?: string) => import("./virtual-table.js").Cell} CellMaker */

/** The state whose entries this step wrote, if any. @param {Frame} frame */
function writtenBy({ run, at }) {
  const { kind = "", state } = at.event ?? {};
  const writes =
    ["enqueue", "relax", "count"].includes(kind) ||
    (kind === "visit" && run.problem.frontier === "stack");
  return writes && state ? run.idOf(state) : null;
}

/** @param {Frame} frame @param {CellMaker} cell */
function lineSheet({ run, at, t }, cell) {
  const names = present(["time", run.problem.secondArray]);
  const legend = legendOf(run.problem, t);
  /** @param {Facts} facts */
  const row = (facts) => {
    const values = { time: facts.value, count: facts.count, prev: facts.parents[0] ?? -1 };
    const [mark, status] = legend[facts.onRoute ? 4 : facts.status];
    const text = (/** @type {number} */ value) => (value < 0 ? "–" : value);
    return [
      ...names.map((name) => cell(facts, text(Reflect.get(values, name)), "", name)),
      cell(facts, status, mark, "status"),
    ];
  };
  return {
    caption: names.join(", "),
    corner: "x",
    rows: run.columns,
    columns: names.length + 1,
    columnWidth: 1,
    heading: (/** @type {number} */ column) => names[column] ?? t.status,
    /** @type {import("./virtual-table.js").Sheet["cells"]} */
    cells: (first, column, rows, columns) =>
      run
        .facts(at.step, [first, 0, rows, 1, rows, 1, 0])
        .flatMap((facts) => row(facts).slice(column, column + columns)),
  };
}

/** @param {Frame} frame @param {CellMaker} cell @param {number} layer */
function planeSheet({ run, at, t }, cell, layer) {
  const legend = legendOf(run.problem, t);
  /** @param {Facts} facts */
  const entry = (facts) => {
    const isWall = run.walls?.[Math.floor(facts.id / run.layers)] === 1;
    const unseen = facts.status === UNSEEN;
    const [mark, status] = legend[unseen && isWall ? 6 : facts.onRoute ? 4 : facts.status];
    const text = unseen ? (isWall ? "#" : "–") : run.walls ? facts.value : "✓";
    return Object.assign(cell(facts, text, mark), { title: status });
  };
  return {
    caption: run.walls ? `dist[r][c]${run.problem.layered ? `[${layer}]` : ""}` : "seen[A][B]",
    corner: run.walls ? "r \\ c" : "A \\ B",
    rows: run.rows,
    columns: run.columns,
    columnWidth: Math.max(50, widthOf(run.walls ? at.deepest : 0) * 13 + 10),
    heading: String,
    /** @type {import("./virtual-table.js").Sheet["cells"]} */
    cells: (row, column, rows, columns) =>
      run.facts(at.step, [column, row, columns, rows, columns, rows, layer]).map(entry),
  };
}

/** @param {import("../player/parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("../player/parts.js").Part} */
export function arrays(player, problem) {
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
      problem.layered
        ? h("label", {}, h("code", {}, "dist[r][c][b], b = "), layer)
        : problem.view !== "line" &&
          h("code", {}, problem.view === "grid" ? "dist[r][c]" : "seen[A][B]"),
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
      const onLine = problem.view === "line";
      const sheet = onLine ? lineSheet(frame, cell) : planeSheet(frame, cell, shownLayer);
      return table.show({
        ...sheet,
        reveal: place && (onLine ? [place[1], 0] : [place[0], place[1]]),
      });
    },
  };
}

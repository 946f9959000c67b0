import { h, present } from "../../dom.js";
import { UNSEEN } from "../../engine/run.js";
import { linesAround } from "../../views/crop.js";

/** @import { Worksheet } from "../site-types.js" */

const [CELLS_A_ROW, MOST_CELLS] = [20, 40];

/** @type {Worksheet["picture"]} */
function picture(run, t, step) {
  const shown = linesAround(run.start, MOST_CELLS, run.columns);
  const arrays = present([/** @type {const} */ ("time"), run.problem.secondArray]);
  /** @param {(typeof arrays)[number]} name @param {number} x */
  const entry = (name, x) => {
    const { status, value, count, parent } = run.known(step, x);
    return status === UNSEEN ? "" : `${{ time: value, count, prev: parent ?? "–" }[name]}`;
  };
  const strips = Array.from({ length: Math.ceil(shown.length / CELLS_A_ROW) }, (_, strip) => {
    const positions = shown.slice(strip * CELLS_A_ROW, (strip + 1) * CELLS_A_ROW);
    const heads = positions.map((x) =>
      h("th", { class: x === run.start || x === run.goal ? "end" : "" }, `${x}`),
    );
    const rows = arrays.map((name) =>
      h("tr", {}, h("th", {}, name), ...positions.map((x) => h("td", {}, entry(name, x)))),
    );
    return h(
      "table",
      { class: shown[0] + shown.length > 999 ? "strip long" : "strip" },
      h("tr", {}, h("th", {}, "x"), ...heads),
      ...rows,
    );
  });
  return [...strips, shown.length < run.columns && h("small", {}, t.sheet.partOnly)];
}

/** @type {Worksheet} */
export const worksheet = {
  picture,
  givens: (run) => `N = ${run.start}, K = ${run.goal}, 0 ≤ x ≤ ${run.columns - 1}`,
  stateColumn: "narrow",
  random: (_, between) => ({ input: `${between(1, 12)} ${between(2, 19)}`, max: 19 }),
};

import { h, present } from "../../dom.js";
import { UNSEEN } from "../../engine/run.js";
import { linesAround } from "../../views/crop.js";
import { endNames, hasOwnMoves, isLift } from "./form.js";
import { movesOf } from "./moves.js";

/** @import { Worksheet } from "../site-types.js" */

const [CELLS_A_ROW, MOST_CELLS] = [20, 40];
/** For a problem that takes any moves. A printed seed depends on this list and its order. */
const MOVE_SETS = ["-1 +1 *2", "+3 -2", "*2 -3", "+5 -3", "/2 +3 -1", "/3 /2 -1 +4", "*2+1 -2"];

/** @type {Worksheet["picture"]} */
function picture(run, t, step) {
  const shown = linesAround(run.start, MOST_CELLS, run.columns).filter((x) => x >= run.first);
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
  return [...strips, shown.length < run.columns - run.first && h("small", {}, t.sheet.partOnly)];
}

/** @type {Worksheet["givens"]} */
function givens(run, t) {
  const [start, goal] = endNames(run.problem);
  const line = `${start} = ${run.start}, ${goal} = ${run.goal}, ${run.first} ≤ x ≤ ${run.columns - 1}`;
  // The rules of the other problems spell out their moves.
  return hasOwnMoves(run.problem) ? `${line}; ${t.options.names.moves}: ${movesOf(run)}` : line;
}

/** @type {Worksheet["random"]} */
function random(problem, between) {
  if (isLift(problem)) {
    const top = between(14, 20);
    return {
      input: [top, between(1, top), between(1, top), between(2, 7), between(1, 5)].join(" "),
    };
  }
  const request = { input: `${between(1, 12)} ${between(2, 19)}`, max: 19 };
  if (!problem.options.includes("moves")) return request;
  return { ...request, moves: MOVE_SETS[between(0, MOVE_SETS.length - 1)] };
}

/** @type {Worksheet} */
export const worksheet = { picture, givens, stateColumn: "narrow", random };

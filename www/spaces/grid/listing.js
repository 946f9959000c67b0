// What the grid's listings take from a search.

/** @import { Run } from "../../engine/run.js" */
/** @import { Listing, Space, Variables } from "../types.js" */

/** The rows in the symbols that the programs read. The start and the goal are in slots. @param {Run} run */
function rowsOf({ problem: { content }, walls, sources, start, rows, columns }) {
  const cells = Array.from(walls ?? [], (wall) => (content === "land" ? "#." : ".#")[wall]);
  const hasFires = content === "runner-and-fires";
  if (hasFires || content === "sources")
    for (const source of sources) cells[source] = hasFires && source !== start ? "F" : "S";
  /** @param {unknown} _ @param {number} row */
  const line = (_, row) => `${cells.slice(row * columns, (row + 1) * columns).join("")}\n`;
  return Array.from({ length: rows }, line).join("");
}

/** @type {Listing} */
export const listing = {
  slots(run) {
    const { moves, options } = run;
    const [[sr, sc], [gr, gc]] = [run.start, run.goal ?? 0].map((id) => run.placeOf(id));
    return {
      down: moves.map(({ down }) => down).join(", "),
      right: moves.map(({ right }) => right).join(", "),
      pairs: moves.map(({ down, right }) => `(${down}, ${right})`).join(", "),
      count: moves.length,
      ...{ sr, sc, gr, gc, start: options.start, goal: options.goal },
    };
  },
  // The programs that break walls read their judge's form.
  input: (run) => (run.problem.breaksWalls ? undefined : rowsOf(run)),
};

/** @type {Space["variables"]} */
export function variables({ run, at }, now, next) {
  const { sweeps, zeroOne, content } = run.problem;
  const outside = at.event?.reason === "outside";
  const here = ["r", "c", "b"].slice(0, now.length);
  const there = here.slice(0, outside ? 2 : 3).map((name) => `n${name}`);
  const [current, target] = [now, next].map((state) => run.factsOf(at.step, state));
  /** @param {string[]} names @param {typeof current} facts @returns {Variables[number]} */
  const entry = (names, facts) => [
    `${sweeps ? "island" : "dist"}[${names.join("][")}]`,
    facts && (sweeps ? facts.wave + 1 : facts.value),
  ];
  return [
    [here.join(", "), now.join(", ")],
    entry(here, current),
    ["fire[r][c]", content === "runner-and-fires" && `${current?.wave === 1}`],
    [there.join(", "), next?.slice(0, there.length).join(", ")],
    ["cost", zeroOne && next && !outside && at.cost],
    entry(there, target),
  ];
}

/** @type {Space["inputVariables"]} */
export const inputVariables = ({ rows, columns, problem }, source) => [
  ["n", rows],
  ["m", columns],
  ["sr, sc", !problem.breaksWalls && source?.join(", ")],
];

/** @type {Space["listingNote"]} */
export const listingNote = ({ problem, start, goal, rows, columns }, t) =>
  problem.breaksWalls && (start !== 0 || goal !== rows * columns - 1) ? t.endsMoved : "";

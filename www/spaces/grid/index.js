// The grid, as a player needs it.
import { formatState } from "../../locales/format.js";
import { grip } from "./grip.js";
import { inputVariables, listing, listingNote, variables } from "./listing.js";
import { marks, table } from "./marks.js";
import { GridView } from "./view.js";
import { labelOf } from "./waves.js";

/** @import { Move } from "../../catalogue.js" */
/** @import { Strings } from "../../locales/index.js" */
/** @import { Space } from "../types.js" */

/** @param {Move} move @param {Strings} t */
const directionOf = ({ down, right }, t) => t.direction(down, right);

/** @type {Space} */
export const grid = {
  View: GridView,
  grip,
  table,
  listing,
  hasWalls: true,
  marks,
  shortestName: "(0, 0)",
  valuePrefix: "",
  spoken: (state) => state.slice(0, 2),
  details: ({ run, at, t }, state) => ({
    limit: run.layers - 1,
    breaks: state?.[2] ?? 0,
    direction: at.move ? directionOf(at.move, t) : "",
    label: labelOf(run, run.factsOf(at.step, state)?.wave),
    fromLabel: at.current === null ? "" : labelOf(run, run.known(at.step, at.current).wave),
    exit: run.route.length ? run.nameOfId(run.route[0]) : "",
  }),
  moveName: (move, _, to, t) => `${directionOf(move, t)} ${formatState(grid.spoken(to))}`,
  variables,
  inputVariables,
  listingNote,
  beside: (state, shift) => state.map((number, axis) => number + shift[axis]),
};

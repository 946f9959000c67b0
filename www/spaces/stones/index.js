// The three piles of stones, as a player needs them.
import { formatState } from "../../locales/format.js";
import { PILE_NAMES } from "./piles.js";
import { StonesView } from "./view.js";

/** @import { Space } from "../types.js" */

/** @type {Space} */
export const stones = {
  View: StonesView,
  table: { layout: "plane", corner: "A \\ B", array: "seen[A][B]", entry: () => "✓" },
  hasWalls: false,
  shortestName: "(0, 0, 0)",
  valuePrefix: "",
  spoken: (state) => state,
  details: ({ run, at: { move } }, state) => ({
    limit: run.columns - 1,
    ...(move &&
      state && {
        giver: PILE_NAMES[move.giver],
        taker: PILE_NAMES[move.taker],
        moved: state[move.taker] / 2,
      }),
  }),
  moveName: ({ giver, taker }, _, to) =>
    `${PILE_NAMES[giver]} → ${PILE_NAMES[taker]}: ${formatState(to)}`,
  variables: ({ at }, now, next) => [
    ["p", `[${now.join(", ")}]`],
    ["i", next && at.move?.taker],
    ["j", next && at.move?.giver],
    ["np", next && `[${next.join(", ")}]`],
  ],
  inputVariables: () => [],
  // Up the triangle, pile A grows.
  beside: ([a, b, c], [down, right]) => [a - down, b + right, c + down - right],
};

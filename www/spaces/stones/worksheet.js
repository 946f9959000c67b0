import { h } from "../../dom.js";
import { formatState } from "../../locales/format.js";
import { PILE_NAMES } from "./piles.js";

/** @import { Worksheet } from "../site-types.js" */

const MOST_STONES_DRAWN = 40;

/** @param {number} size @param {number} index */
function pile(size, index) {
  const stones = Array.from({ length: size <= MOST_STONES_DRAWN ? size : 0 }, () => h("i"));
  const label = h("b", {}, `${PILE_NAMES[index]} = ${size}`);
  return h("div", { class: "pile" }, h("div", {}, ...stones), label);
}

/** @type {Worksheet} */
export const worksheet = {
  picture: (run) => run.stateOf(run.start).map(pile),
  givens: (run) => `(A, B, C) = ${formatState(run.stateOf(run.start))}`,
  stateColumn: "state",
  random: (_, between) => ({ input: PILE_NAMES.map(() => between(1, 14)).join(" ") }),
};

import { present } from "../../dom.js";

/** @import { Move } from "../../catalogue.js" */

/** The signs and numbers of a move, such as `×` and `2`. @param {Move} move */
export const termsOf = ({ times, over, plus }) =>
  present([
    times !== 1 && ["×", times],
    over !== 1 && ["÷", over],
    (plus !== 0 || times === over) && [plus < 0 ? "−" : "+", Math.abs(plus)],
  ]).flat();

/** As in `−1` or `×2`. @param {Move | null} move */
export const labelOf = (move) => (move ? termsOf(move).join("") : "");

/** Every move of a search, in the order tried. @param {{ moves: Move[] }} run */
export const movesOf = ({ moves }) => moves.map(labelOf).join(", ");

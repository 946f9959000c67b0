// What the line's listings take from a search.

/** @import { Move } from "../../catalogue.js" */
/** @import { Listing } from "../types.js" */

/** A division that does not come out even leads to -1, which is off the line. @param {Move} move @param {boolean} isPython */
function expressionOf({ times, over, plus }, isPython) {
  const sum = plus ? ` ${plus < 0 ? "-" : "+"} ${Math.abs(plus)}` : "";
  if (over === 1) return `x${times === 1 ? "" : ` * ${times}`}${sum}`;
  const divides = `x % ${over} == 0`;
  return isPython
    ? `x // ${over}${sum} if ${divides} else -1`
    : `${divides} ? x / ${over}${sum} : -1`;
}

/** @type {Listing} */
export const listing = {
  slots: ({ moves, first, columns }, code) => ({
    moves: moves.map((move) => expressionOf(move, code === "python")).join(", "),
    first,
    max: columns - 1,
  }),
  input: ({ start, goal }) => `${start} ${goal}\n`,
};

import { clamp } from "../clamp.js";

/** The numbers of at most `most` lines out of `all`, with one line as near their middle as can be. @param {number} middle @param {number} most @param {number} all */
export function linesAround(middle, most, all) {
  const length = Math.min(most, all);
  const first = clamp(middle - Math.floor(length / 2), 0, all - length);
  return Array.from({ length }, (_, index) => first + index);
}

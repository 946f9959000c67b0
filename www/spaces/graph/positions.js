// The `positions` attribute: where the user has put vertices. The format is in docs/links.md, and
// is fixed for good.

/** @import { Point } from "../../views/scene.js" */

const VERSION = "1";
/** To the length of an edge. */
const UNITS = 100;
const FARTHEST = 1e6;

/** @param {string} name */
const escaped = (name) => name.replace(/[\s%]/g, encodeURIComponent);

/** @param {[string, Point][]} places By the vertex's name. */
export const writePositions = (places) =>
  [
    VERSION,
    ...places.flatMap(([name, point]) => [
      escaped(name),
      ...point.map((length) => Math.round(length * UNITS)),
    ]),
  ].join(" ");

/**
 * The place of each vertex that has one. What cannot be read is left to the layout, since the
 * search is the same wherever its vertices are.
 * @param {string} text @param {string[]} names @returns {(Point | undefined)[]}
 */
export function readPositions(text, names) {
  const [version, ...words] = text.trim().split(/\s+/);
  /** @type {Map<string, Point>} */
  const places = new Map();
  for (let at = 0; version === VERSION && at < words.length; at += 3) {
    const [x, y] = [Number(words[at + 1]), Number(words[at + 2])];
    if (Math.hypot(x, y) <= FARTHEST) places.set(words[at], [x / UNITS, y / UNITS]);
  }
  return names.map((name) => places.get(escaped(name)));
}

/** @import { Box, Point } from "../../views/scene.js" */

/** A quadratic curve: its start, control point and end. @typedef {[Point, Point, Point]} Curve */

/** @param {Point[]} points @returns {Box} */
export function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point} from @param {Point} to */
export const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @param {Point} from @param {number} angle @param {number} length @returns {Point} */
export const toward = ([x, y], angle, length) => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];

/** How far along a segment a point lies, from 0 to 1, and how far to its side. @param {Point} from @param {Point} to @param {Point} point */
export function placeOn(from, to, point) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [x, y] = [point[0] - from[0], point[1] - from[1]];
  const length = Math.hypot(dx, dy) || 1;
  return { along: (x * dx + y * dy) / length ** 2, aside: (y * dx - x * dy) / length };
}

/** @param {Point} from @param {Point} to @param {number} bend How far aside the control point is. @returns {Curve} */
export const curveOf = (from, to, bend) => [
  from,
  toward(between(from, to, 0.5), heading(from, to) + Math.PI / 2, bend),
  to,
];

/** With one share, a point of the curve. With two, the control point of the part between them. @param {Curve} curve @param {number} share */
const blossom = ([from, control, to], share, other = share) =>
  between(between(from, control, share), between(control, to, share), other);

/** The part of a curve that is outside the shapes at its ends. @param {Curve} curve @param {(point: Point, end: number) => boolean} isInside @returns {Curve} */
export function trimmed(curve, isInside) {
  const [first, last] = [0, 1].map((end) => {
    let [inside, outside] = [end, 0.5];
    for (let halving = 0; halving < 10; halving++) {
      const middle = (inside + outside) / 2;
      if (isInside(blossom(curve, middle), end)) inside = middle;
      else outside = middle;
    }
    return outside;
  });
  return [blossom(curve, first), blossom(curve, first, last), blossom(curve, last)];
}

/** The direction that is farthest from all of these. @param {number[]} angles */
export function widestGap(angles) {
  const sorted = angles.map((angle) => (angle + 2 * Math.PI) % (2 * Math.PI)).sort((a, b) => a - b);
  let [widest, middle] = [0, -Math.PI / 2];
  for (const [index, angle] of sorted.entries()) {
    const gap = (sorted[index + 1] ?? sorted[0] + 2 * Math.PI) - angle;
    if (gap > widest) [widest, middle] = [gap, angle + gap / 2];
  }
  return middle;
}

// An arrowhead on a picture's edge, towards something that is out of sight.
import { clamp } from "../clamp.js";
import * as pen from "./pen.js";
import { contains } from "./scene.js";

/** @import { Box, Point, Scene } from "./scene.js" */

const MARGIN = 18;

/** Draws it only if the point is outside the window, and returns the place just behind it. @param {Scene} scene @param {Box} box @param {Point} point @param {string} colour */
export function drawPointer(scene, box, point, colour) {
  if (contains(pen.grow(box, 1), point)) return null;
  const { x, y, width, height } = pen.grow(box, -MARGIN);
  /** @type {Point} */
  const place = [clamp(point[0], x, x + width), clamp(point[1], y, y + height)];
  const heading = Math.atan2(point[1] - place[1], point[0] - place[0]);
  const [right, down] = [Math.cos(heading), Math.sin(heading)];
  /** @param {number} ahead @param {number} aside @returns {Point} */
  const at = (ahead, aside) => [
    place[0] + ahead * right - aside * down,
    place[1] + ahead * down + aside * right,
  ];
  const head = () => {
    pen.segment(scene, at(11, 5), at(16, 0));
    scene.context.lineTo(...at(11, -5));
  };
  pen.stroke(scene, scene.palette.paper, 6, head);
  pen.stroke(scene, colour, 3, head);
  return place;
}

// Dragging a vertex, in the site's editor and in an editable figure alike.
import { drawingOf, isSmall } from "./drawing.js";
import { writePositions } from "./positions.js";
import { GraphView } from "./view.js";

/** @import { Point, View } from "../../views/scene.js" */
/** @import { Space } from "../types.js" */
/** @typedef {{ names: string[], points: Point[] }} Places */

/** @param {Places} places */
export const positionsOf = ({ names, points }) =>
  writePositions(names.map((name, id) => [name, points[id]]));

/**
 * Takes a vertex at a point, unless that is in the table. The result gives the `positions` for
 * each point that it is carried to. They fix every vertex, so that nothing else moves.
 * @param {View | null} view @param {Places} places @param {number} id @param {Point} first
 */
export function carry(view, { names, points }, id, first) {
  const held = view instanceof GraphView && view.placeAt(first);
  if (!held) return null;
  return (/** @type {Point} */ point) => {
    const place = view.placeAt(point);
    if (!place) return null;
    // Fitting would move the graph under the pointer.
    view.camera.hold();
    const [x, y] = points[id].map((at, axis) => at + place[axis] - held[axis]);
    return positionsOf({ names, points: points.with(id, [x, y]) });
  };
}

/** @type {NonNullable<Space["grip"]>} */
export function grip({ run, view, point, state }) {
  const isDrawn = isSmall(run) && view instanceof GraphView && !view.hasFallen;
  const positionsAt =
    point && state !== null && isDrawn && carry(view, drawingOf(run), state, point);
  if (!positionsAt) return null;
  return {
    isPiece: true,
    moveTo(to) {
      const positions = to && positionsAt(to);
      return positions === null ? null : { positions };
    },
  };
}

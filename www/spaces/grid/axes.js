// The numbers of a grid's rows and columns.
import * as pen from "../../views/pen.js";
import { roundUp } from "./overlays.js";

/** @import { Scene } from "../../views/scene.js" */
/** @import { Patch } from "./patch.js" */

/** The height of the column numbers. */
export const AXIS = 14;

/** The width of the longest of so many indices, with a gap. @param {number} count */
export const indexWidth = (count) => pen.widthOf(count - 1) * 12 + 4;

/** @param {Scene} scene @param {Patch} patch */
export function drawAxes(
  scene,
  { part: [column, row, columns, rows], box, shown, scale, pointOf },
) {
  const [left, top] = [Math.max(box.x, shown.x), Math.max(box.y, shown.y)];
  // Where not every index fits, they are spread well apart.
  const stride = (/** @type {number} */ pixels) =>
    pixels <= scale ? 1 : roundUp((2.5 * pixels) / scale);
  const [across, down] = [stride(indexWidth(column + columns) + 3), stride(18)];
  // Far out, the start's pin lies over the first indices.
  const least = scale < 14 ? 1 : 0;
  for (
    let index = Math.ceil(Math.max(least, column) / across) * across;
    index < column + columns;
    index += across
  ) {
    const [x] = pointOf(0, index);
    if (x >= box.x && x <= box.x + box.width) pen.text(scene, index, [x, top - 8]);
  }
  for (
    let index = Math.ceil(Math.max(least, row) / down) * down;
    index < row + rows;
    index += down
  ) {
    const [, y] = pointOf(index, 0);
    if (y >= box.y && y <= box.y + box.height)
      pen.text(scene, index, [left - 4, y], { align: "right" });
  }
}

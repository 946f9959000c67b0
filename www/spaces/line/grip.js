// An editable line: its start and its goal are dragged.
import { clamp } from "../../clamp.js";
import { isLift } from "./form.js";
import { LineView } from "./view.js";

/** @import { Point } from "../../views/scene.js" */
/** @import { Space } from "../types.js" */
/** @import { Layout } from "./layout.js" */

/** The end whose column a point is in, or -1. @param {Layout} layout @param {number[]} ends @param {Point} point @param {number} reach */
function endAt(layout, ends, [x, y], reach) {
  const misses = ends.map((end) => Math.abs(layout.xOf(end) - x));
  const nearer = misses[0] < misses[1] ? 0 : 1;
  const isInColumn = y > layout.top - reach && y < layout.tagsY + 9 + reach;
  const half = (layout.pins.get(ends[nearer])?.width ?? 0) / 2;
  return isInColumn && misses[nearer] <= Math.max(half, reach) ? nearer : -1;
}

/** @type {NonNullable<Space["grip"]>} */
export function grip({ run, view, point, state, reach }) {
  // The axis of the press serves the whole drag, since each new search has tails of its own.
  const layout = view instanceof LineView && view.layout;
  if (!layout) return null;
  const { first, columns, moves, problem } = run;
  const ends = [run.start, run.goal ?? run.start];
  let held = point && view.isBlank(point) ? -1 : ends.lastIndexOf(state ?? -1);
  if (point && held < 0) held = endAt(layout, ends, point, reach);
  if (held < 0) return null;
  // A pin may stand beside its place, and must not jump when it is taken.
  const shift = layout.axis.xOf(ends[held]) - layout.xOf(ends[held]);
  return {
    isPiece: true,
    moveTo(to, id) {
      // Fitting would move the line under the pointer.
      if (to) view.camera.hold();
      const position = to ? layout.axis.positionAt(to[0] + shift) : Number(id);
      const pair = ends.with(held, clamp(position, first, columns - 1));
      const steps = moves.map(({ plus }) => Math.abs(plus));
      return { input: (isLift(problem) ? [columns - 1, ...pair, ...steps] : pair).join(" ") };
    },
  };
}

// An editable line: its start and its goal are dragged.
import { clamp } from "../../clamp.js";
import { isLift } from "./form.js";
import { LineView } from "./view.js";

/** @import { Space } from "../types.js" */

/** @type {NonNullable<Space["grip"]>} */
export function grip({ run, view, point: [x, y], state, reach }) {
  // The axis of the press serves the whole drag, since each new search has tails of its own.
  const layout = view instanceof LineView && view.layout;
  if (!layout) return null;
  const { first, columns, moves, problem } = run;
  const ends = [run.start, run.goal ?? run.start];
  const misses = ends.map((end) => Math.abs(layout.xOf(end) - x));
  const held = misses[0] < misses[1] ? 0 : 1;
  const isInColumn = y > layout.top - reach && y < layout.tagsY + 9 + reach;
  const half = (layout.pins.get(ends[held])?.width ?? 0) / 2;
  const isOnNode = state === ends[held] && !view.isBlank([x, y]);
  if (!isOnNode && !(isInColumn && misses[held] <= Math.max(half, reach))) return null;
  // A pin may stand beside its place, and must not jump when it is taken.
  const shift = layout.axis.xOf(ends[held]) - layout.xOf(ends[held]);
  return {
    isPiece: true,
    moveTo([to]) {
      // Fitting would move the line under the pointer.
      view.camera.hold();
      const pair = ends.with(held, clamp(layout.axis.positionAt(to + shift), first, columns - 1));
      const steps = moves.map(({ plus }) => Math.abs(plus));
      return { input: (isLift(problem) ? [columns - 1, ...pair, ...steps] : pair).join(" ") };
    },
  };
}

// Which steps a GIF shows.
import { clamp } from "../../clamp.js";

/** The steps of a landmark in a range, or null if there are more than `most`. @param {import("../../engine/run.js").Run} run @param {string} landmark @param {number} from @param {number} to @param {number} most */
function every(run, landmark, from, to, most) {
  const steps = [];
  for (
    let step = run.find(landmark, from, true);
    step !== null && step < to;
    step = run.find(landmark, step, true)
  ) {
    if (steps.push(step) > most) return null;
  }
  return steps;
}

/** @param {number} from @param {number} to @param {number} count */
const spread = (from, to, count) =>
  Array.from({ length: count }, (_, index) => Math.round(from + ((to - from) * index) / count));

/**
 * Every event if there are few enough; otherwise every visit, every level, or evenly spaced ones.
 * @param {import("../../engine/run.js").Run} run @param {number} from @param {number} to @param {number} most
 */
export function planFrames(run, from, to, most) {
  if (to - from < most) return { steps: [...spread(from, to, to - from), to], sampled: false };
  const searchEnd = clamp(run.searchEnd, from, to);
  const walkBack = spread(searchEnd, to, Math.min(to - searchEnd, Math.floor(most / 8)));
  const room = most - walkBack.length - 2;
  const levels = every(run, "level", from, searchEnd, room);
  // A few huge levels would make a few abrupt frames.
  const search =
    every(run, "visit", from, searchEnd, room) ??
    (levels && levels.length > room / 8 ? levels : null) ??
    spread(from, searchEnd, room).map(
      (step) => run.find(levels ? "visit" : "level", step, true) ?? step,
    );
  const steps = [from, ...search.filter((step) => step < searchEnd), ...walkBack, to];
  return { steps: [...new Set(steps)].sort((a, b) => a - b), sampled: true };
}

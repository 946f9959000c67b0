// Finds the step that a stop is tied to.

/** How many events of a kind to look through. */
const MOST_TRIED = 50_000;

/** Null if the trace has no such step. @param {import("../stored/lesson-file.js").Anchor} anchor @param {import("../../engine/run.js").Run} run @param {import("../../player/comparison.js").Comparison | null} comparison */
export function stepOf(anchor, run, comparison) {
  if (anchor === "end") return run.length;
  if (anchor === "parting") return comparison?.moment?.step ?? null;
  if (typeof anchor === "number") return anchor <= run.length ? anchor : null;
  const { kind, state, from, before } = anchor;
  const landmark = kind === "enqueue" || kind === "relax" ? "push" : kind;
  let step = run.find(landmark, 0, true);
  for (let tried = 0; step !== null && tried < MOST_TRIED; tried++) {
    const { event } = run.at(step);
    const same =
      (!state || `${state}` === `${event?.state}`) && (!from || `${from}` === `${event?.from}`);
    if (event?.kind === kind && same) return before ? step - 1 : step;
    step = run.find(landmark, step, true);
  }
  return null;
}

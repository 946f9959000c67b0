// Which lines of a listing run at a step. Tags are also the engine's landmarks, which is how a
// click on a line finds the next step that runs it.
import { present } from "../dom.js";

/** @import { Moment, Run, TraceEvent } from "../engine/run.js" */

/** The tag of the one line that an event marks. @param {TraceEvent} event */
function tagOf({ kind, from, end, reason }) {
  if (kind === "enqueue" || kind === "relax")
    return !from ? "start" : end === "front" ? "front" : "enqueue";
  if (kind === "skip") return reason ?? "";
  return reason === "sum" ? "sum" : kind;
}

/** The early exit fires at the goal's visit, which is the search's last event. @param {Run} run */
const exitStep = (run) => (run.route.length ? run.searchEnd : null);

/** The tags of all the lines that run at a step, with the event's own first. @param {Run} run @param {Moment} at @returns {string[]} */
export function tagsAt(run, { event, step, current, moveIndex }) {
  if (!event) return ["setup"];
  const tag = tagOf(event);
  const visits = tag === "visit";
  const moves = moveIndex !== null;
  return present([
    tag,
    visits && !moves && run.problem.frontier === "calls" && "start",
    moves && "move",
    moves && tag !== "outside" && "inside",
    (tag === "enqueue" || tag === "front" || (visits && moves)) && "push",
    visits && current === run.route[0] && "goal",
    run.options.until !== "empty" && step === exitStep(run) && "exit",
  ]);
}

/** The next step that runs the lines with a tag, starting again from the top if need be. Null if none does. @param {Run} run @param {string} tag @param {number} after */
export function nextStepOf(run, tag, after) {
  if (tag === "setup") return 0;
  if (tag === "exit") return exitStep(run);
  // The engine's landmark is the arrival at the goal, but a program tests for it at the visit.
  if (tag === "goal") {
    const steps = run.route.length ? run.history(run.route[0]) : [];
    return steps.find((step) => run.at(step).event?.kind === "visit") ?? null;
  }
  // A source is pushed too, but by lines of its own.
  const landmark = tag === "push" ? "move-push" : tag;
  return run.find(landmark, after, true) ?? run.find(landmark, 0, true);
}

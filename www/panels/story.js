// One sentence for a step. This picks the sentence and its numbers; the locales word it.
import { RecordedRun } from "../engine/recorded-run.js";
import { spaceOf } from "../spaces/index.js";
import { variantWordsOf } from "../variants.js";
import { recordedAnswer, recordedSentence } from "./recorded-story.js";
import { LONGEST_ROUTE_TOLD } from "./whole-route.js";

/** @typedef {Pick<import("../player/parts.js").Frame, "run" | "at" | "t">} Frame */

/**
 * What a sentence may quote. States are already formatted.
 * @typedef {object} Details
 * @property {string} state The event's state; in a maze, its cell.
 * @property {string} from The state being visited, or for `path` the one recovered before.
 * @property {string} start
 * @property {string} goal
 * @property {string} sum On the line, the move as arithmetic: `5 × 2 = 10`.
 * @property {string} direction On a grid, the way that the move goes.
 * @property {number} value The state's time, distance or depth.
 * @property {number} offered The value that this move would give it.
 * @property {number} count
 * @property {number} old
 * @property {number} breaks Walls broken in the state.
 * @property {string} moves On the line, every move: `−1, +1, ×2`.
 * @property {number} least The line's first position.
 * @property {number} limit The line's last position, the stones' sum, K, or how many vertices there are.
 * @property {number} degree In a graph, the length of the state's list of neighbours.
 * @property {number} found In a graph, how many vertices the whole search reaches.
 * @property {number} moved How many stones go from the pile `giver` to the pile `taker`.
 * @property {string} giver
 * @property {string} taker
 * @property {string} route
 * @property {number} wave Which source the state was reached from, counting from 1.
 * @property {string} label What the picture calls the state's wave, such as `B`.
 * @property {string} fromLabel The same, for the state being visited.
 * @property {string} exit On a grid, the last cell of the route.
 * @property {number} plus What the output adds to the goal's distance.
 * @property {number} sources How many the search has begun from so far.
 * @property {number} reached How many states have been queued or entered so far.
 * @property {number[]} answer The first numbers of the output, once the search is recorded.
 * @property {string} output All of it.
 * @property {boolean} seeksGoal
 * @property {boolean} unchanged Whether no variant is in force.
 * @property {boolean} free Whether the move costs nothing.
 * @property {boolean} deque
 * @property {boolean} sweeps Whether the search begins afresh at each state that is still unseen.
 * @property {boolean} stops Whether the search ends at the goal.
 */

/** Each space gives those of these that its sentences quote. */
const NO_DETAILS = {
  label: "",
  fromLabel: "",
  exit: "",
  sum: "",
  direction: "",
  breaks: 0,
  moves: "",
  least: 0,
  limit: 0,
  degree: 0,
  found: 0,
  moved: 0,
  giver: "",
  taker: "",
};

/** @param {Frame} frame @returns {Details} */
function detailsOf(frame) {
  const { run, at } = frame;
  const space = spaceOf(run.problem);
  const { state, from, old = 0, kind } = at.event ?? {};
  const name = (/** @type {number[]} */ numbers) => run.nameOf(space.spoken(numbers));
  const nameOf = (/** @type {number | null | undefined} */ id) =>
    id == null ? "" : name(run.stateOf(id));
  const id = state ? run.idOf(state) : run.route[0];
  const facts = id == null ? null : run.known(at.step, id);
  const origin = kind === "path" ? run.route[at.recovered - 2] : from ? at.current : facts?.parent;
  const route = run.route.length <= LONGEST_ROUTE_TOLD ? [...run.route].reverse() : [];
  return {
    ...NO_DETAILS,
    ...space.details(frame, state ?? (id == null ? undefined : run.stateOf(id))),
    state: state ? name(state) : "",
    from: nameOf(origin),
    start: nameOf(run.start),
    goal: nameOf(run.goal === null ? null : run.goal * run.layers),
    value: facts?.value ?? 0,
    offered: (at.value ?? 0) + (at.cost ?? 0),
    count: facts?.count ?? 0,
    old,
    free: at.cost === 0,
    route: route.map(nameOf).join(" → "),
    wave: (facts?.wave ?? 0) + 1,
    plus: run.problem.plus,
    sources: at.sources,
    reached: at.pushes,
    answer: run.answer,
    output: run.output ?? "",
    seeksGoal: run.seeksGoal,
    unchanged: !run.problem.variant,
    deque: run.problem.frontier === "deque",
    sweeps: run.problem.sweeps,
    stops: run.options.until === "answer",
  };
}

/** Which sentence tells this step. @param {Frame} frame */
function keyOf({ run, at }) {
  if (!at.event) return "intro";
  const { kind, from, state = [], reason, end } = at.event;
  const atGoal =
    at.current !== null &&
    (Math.floor(at.current / run.layers) === run.goal || at.current === run.route[0]);
  const id = run.idOf(state);
  const cell = Math.floor((id ?? -1) / run.layers);
  switch (kind) {
    case "enqueue":
      if (!from) return "start";
      if (cell === run.goal && run.find("goal", 0, true) === at.step) return "arrive";
      if (run.isWall(id)) return "break";
      if (run.layers > 1 && cell === run.start / run.layers) return "back";
      return end === "front" ? "front" : "enqueue";
    case "visit": {
      // A depth-first search has no event of its own for a source.
      if (run.problem.frontier === "calls" && at.moveIndex === null)
        return atGoal ? "goal" : "start";
      // A maze's goal is visited once in each layer, and only the first settles the answer.
      const isFirst = !run.complete || at.current === run.route[0];
      return atGoal && isFirst ? "goal" : "visit";
    }
    case "skip":
      return reason ?? "";
    case "path":
      return at.recovered === 1 ? "pathStart" : "path";
    case "done":
      if (reason === "sum" || reason === "stopped") return reason;
      if (!run.seeksGoal) return "finished";
      return run.route.length ? "found" : "notFound";
    default:
      return kind;
  }
}

/** A variant's own sentence wins over its problem's, and that over its space's. @param {Frame} frame */
export function sentence(frame) {
  const { run, t } = frame;
  if (run instanceof RecordedRun) return recordedSentence(run, frame.at.step, t);
  const key = keyOf(frame);
  const tell =
    variantWordsOf(run.problem, t)?.story?.[key] ??
    t.problems[run.problem.id].story?.[key] ??
    t.story[run.problem.space][key];
  return tell(detailsOf(frame));
}

/** A complete run's answer, in words. @param {Frame["run"]} run @param {Frame["t"]} t */
export function answerOf(run, t) {
  if (run instanceof RecordedRun) return recordedAnswer(run, t);
  if (run.output === null) return t.stopped;
  return t.problems[run.problem.id].answer(
    run.answer,
    detailsOf({ run, at: run.at(run.length), t }),
  );
}

/** A run's work up to a step. A recording has no skips, and may have no pushes. @param {Frame["run"]} run @param {Frame["at"]} at @param {Frame["t"]} t */
export function totalsOf(run, { visits, skips, pushes }, t) {
  if (!(run instanceof RecordedRun)) return t.totals(visits, skips);
  return run.hasPushes ? t.workSoFar(visits, pushes) : t.recorded.visits(visits);
}

/** A log of takes says nothing of what was waiting. @param {Frame["run"]} run */
export const hasQueue = (run) => !(run instanceof RecordedRun) || run.hasPushes;

/** What stands for a queue with nothing to show. @param {Frame["run"]} run @param {Frame["t"]} t */
export const emptyQueueOf = (run, t) => (hasQueue(run) ? t.empty : t.recorded.noPushes);

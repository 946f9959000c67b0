// What can be asked about the step that comes next. Every answer is read from the trace.
import { present } from "../../dom.js";

/** @typedef {import("../../engine/run.js").Run} Run */

/**
 * One possible answer.
 * @typedef {object} Option
 * @property {boolean} right
 * @property {number | null} id The state to ring.
 * @property {number[]} [state]
 * @property {"front" | "back"} [end]
 * @property {import("../../catalogue.js").Move | null} [move]
 * @property {number} [step] The event that settles it; for a waiting state, its push.
 */

/**
 * @typedef {object} Question
 * @property {"next" | "neighbours" | "count" | "end" | "call" | "scan"} topic
 * @property {number} step Where it is asked.
 * @property {number} until The step that shows the answer.
 * @property {Option[]} options None where the answer is a number.
 * @property {number} [number]
 * @property {string} flavour Questions of one flavour teach the same thing.
 * @property {number} worth How much it teaches.
 */

/** More would be no question to ask, and the choices would run out of letters. */
const MOST_MOVES = 8;

/** Whether its moves are few, and no two of them, such as repeated edges, would read alike. @param {Run} run @param {number} id */
function hasPlainMoves(run, id) {
  const { neighbours, starts } = run.graph ?? {};
  const list = starts && neighbours?.subarray(starts[id], starts[id + 1]);
  if (!list) return run.moves.length <= MOST_MOVES;
  return list.length <= MOST_MOVES && new Set(list).size === list.length;
}

/** The steps that queued a state, up to a step. @param {Run} run @param {number} id @param {number} step */
export const pushesOf = (run, id, step) =>
  run.history(id).filter((at) => at <= step && run.at(at).event?.end);

/** @param {Run} run @param {number} step @returns {Question | null} */
function nextTaken(run, step) {
  const [at, next] = [run.at(step), run.at(step + 1)];
  if (next.event?.kind !== "visit" || at.waiting < 2) return null;
  const ends = [...run.frontier(at, 0, 2), ...run.frontier(at, Math.max(2, at.waiting - 2), 2)];
  const options = [];
  for (const { id } of ends) {
    const pushes = pushesOf(run, id, step);
    if (pushes.length !== 1) return null;
    options.push({ id, state: run.stateOf(id), step: pushes[0], right: id === next.current });
  }
  const pushed = options.find(({ right }) => right)?.step ?? 0;
  const flavour = `${run.at(pushed).event?.end} ${next.value === at.value}`;
  const worth = 1 + Math.min(4, at.waiting) / 4 + Number(next.value !== at.value);
  return { topic: "next", step, until: step + 1, options, flavour, worth };
}

/** @param {Run} run @param {number} step @returns {Question | null} */
function neighbours(run, step) {
  const { event, current } = run.at(step);
  if (event?.kind !== "visit" || current === null || !hasPlainMoves(run, current)) return null;
  const [options, outcomes] = [/** @type {Option[]} */ ([]), new Set()];
  for (
    let next = run.at(step + 1);
    next.event?.from && next.event.state;
    next = run.at(next.step + 1)
  ) {
    const { kind, state, reason, end } = next.event;
    // A wall with no break left is no state, so its cell is ringed where the search stands.
    const id = run.idOf(reason === "no-break" ? state.with(2, current % run.layers) : state);
    options.push({ id, state, move: next.move, step: next.step, right: end !== undefined });
    outcomes.add(`${reason ?? kind}${id !== null && (id - current) % run.layers ? " break" : ""}`);
    if (next.step === run.length) break;
  }
  if (!options.length) return null;
  const worth = outcomes.size + Number(options.some(({ right }) => right)) - 1;
  return {
    topic: "neighbours",
    step,
    until: step + options.length,
    options,
    flavour: `${[...outcomes].sort()}`,
    worth,
  };
}

/** @param {Run} run @param {number} step @returns {Question | null} */
function newCount(run, step) {
  const { kind, state, reason } = run.at(step + 1).event ?? {};
  const id = state && (kind === "count" || reason === "seen") ? run.idOf(state) : null;
  if (id === null || run.problem.secondArray !== "count") return null;
  const [old, number] = [step, step + 1].map((at) => run.known(at, id).count);
  const gain = Math.min(2, number - old);
  return {
    topic: "count",
    step,
    until: step + 1,
    options: [],
    number,
    flavour: `${gain}`,
    worth: 1.5 + 1.5 * gain,
  };
}

/** @param {Run} run @param {number} step @returns {Question | null} */
function whichEnd(run, step) {
  const { kind, state, from, end } = run.at(step + 1).event ?? {};
  if (run.problem.frontier !== "deque" || !state || !from || !end || !run.at(step).waiting)
    return null;
  const sides = /** @type {const} */ (["front", "back"]);
  const options = sides.map((side) => ({ id: run.idOf(state), end: side, right: side === end }));
  const worth = 2.5 + Number(end === "front") + Number(kind === "relax");
  return { topic: "end", step, until: step + 1, options, flavour: kind + end, worth };
}

/** The options are the call's moves, and that the call returns. @param {Run} run @param {number} step @returns {Question | null} */
function nextCall(run, step) {
  const { event, current } = run.at(step);
  if (event?.kind !== "visit" || current === null || !hasPlainMoves(run, current)) return null;
  let outcome = run.at(step + 1);
  while (outcome.event?.kind === "skip") outcome = run.at(outcome.step + 1);
  const returns = outcome.event?.kind === "backtrack";
  if (!returns && outcome.event?.kind !== "visit") return null;
  /** @type {Option[]} */
  const options = run.movesFrom(current).map((option, index) => {
    // Each move has one event, up to the one that is entered.
    const tried = step + 1 + index;
    const right = !returns && tried === outcome.step;
    return {
      ...option,
      move: option.move ?? null,
      step: tried < outcome.step ? tried : undefined,
      right,
    };
  });
  options.push({ id: null, right: returns });
  const skips = outcome.step - step - 1;
  return {
    topic: "call",
    step,
    until: outcome.step,
    options,
    flavour: `${JSON.stringify(outcome.move)} ${skips}`,
    worth: 1 + Math.min(2, skips),
  };
}

/** Where a sweep begins its next search. The wrong options are the last state, and those of later searches. @param {Run} run @param {number} step @returns {Question | null} */
function nextSearch(run, step) {
  if (!run.problem.sweeps || run.find("start", step, true) !== step + 1) return null;
  const { current, sources, visits } = run.at(step);
  const [right, ...later] = [0, 1, 2].map((ahead) => run.sourceOf(sources + ahead));
  const second = run.at(run.visit(visits + 1) ?? step).current;
  const ids = [...new Set([right, current, second, ...later])].filter((id) => id !== null);
  if (ids.length < 3) return null;
  const options = ids
    .slice(0, 4)
    .map((id) => ({ id, state: run.stateOf(id), right: id === right }));
  return { topic: "scan", step, until: step + 1, options, flavour: `${sources % 2}`, worth: 3.5 };
}

/** @param {Run} run @param {number} step */
export function questionsAt(run, step) {
  if (step < 1 || step >= run.length) return [];
  const askers =
    run.problem.frontier === "calls" ? [nextCall] : [nextTaken, newCount, whichEnd, neighbours];
  return present([nextSearch, ...askers].map((ask) => ask(run, step)));
}

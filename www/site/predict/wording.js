// A question, its options, and what was wrong with an answer, in words.
import { UNSEEN, WAITING } from "../../engine/run.js";
import { sentence } from "../../panels/story.js";
import { spaceOf } from "../../spaces/index.js";
import { siteSpaceOf } from "../../spaces/site.js";
import { isMistake, variantWordsOf } from "../../variants.js";
import { pushesOf } from "./questions.js";

/** @typedef {import("../../engine/run.js").Run} Run */
/** @typedef {import("./questions.js").Question} Question */
/** @typedef {import("../../locales/site.js").Words} Words */
/** The options chosen; or a number typed; or a reached state tapped that is no option. @typedef {{ chosen: number[], number?: number, stray?: number }} Guess */

/** @param {Run} run @param {Words} t @param {number[]} from @param {import("../../catalogue.js").Move | null} move @param {number[]} to */
export const moveName = (run, t, from, move, to) =>
  spaceOf(run.problem).moveName(move ?? {}, from, to, t, run);

/** The question, and what to know in order to answer it. @param {Run} run @param {Question} question @param {Words} t */
export function askOf(run, { topic, step }, t) {
  const [now, { event, move }] = [run.at(step), run.at(step + 1)];
  const { from, state = [] } = event ?? {};
  const subject =
    topic === "count" || topic === "end"
      ? moveName(run, t, from ?? [], move, state)
      : run.nameOf(now.event?.state ?? []);
  if (topic !== "call") return t.predict.asks[topic](subject, run.nameOf(state));
  // The choices are shuffled, so the hint gives the order of the moves.
  const order = run
    .movesFrom(now.current ?? 0)
    .map((next) => run.nameOf(next.state).replaceAll(" ", "\u00a0"));
  const [ask, hint] = t.predict.asks.call(subject, order.join(", "));
  return [ask, t.problems[run.problem.id].moveOrder ?? (order.length ? hint : "")];
}

/** An option's name, and a fact about it that the picture does not show. @param {Run} run @param {Question} question @param {number} index @param {Words} t */
export function labelOf(run, question, index, t) {
  const { id, state, move, end, step = 0 } = question.options[index];
  if (end) return [t.predict.ends[end], ""];
  if (!state) return [t.predict.returns, ""];
  if (question.topic === "scan") return [run.nameOf(state), ""];
  if (move === undefined) {
    const free = run.problem.frontier === "deque" ? run.at(step).event?.end === "front" : null;
    return [run.nameOf(state), t.predict.queuedAt(step, free)];
  }
  const tooFine = question.topic === "call" && siteSpaceOf(run.problem).isTooFine?.(run);
  const seen = tooFine && id !== null && run.known(question.step, id).status !== UNSEEN;
  return [
    moveName(run, t, run.at(question.step).event?.state ?? [], move, state),
    seen ? t.predict.seen : "",
  ];
}

/** Why a state is not the next one taken. @param {Run} run @param {Question} question @param {number} id @param {Words} t */
function notNext(run, { step, options }, id, t) {
  const name = run.nameOfId(id);
  if (run.known(step, id).status !== WAITING) return t.predict.alreadyTaken(name);
  const { state = [], step: pushed = 0 } = options.find(({ right }) => right) ?? {};
  const rule =
    run.problem.frontier === "stack"
      ? "newest"
      : run.at(pushed).event?.end === "front"
        ? "front"
        : "oldest";
  return t.predict.behind[rule](
    name,
    pushesOf(run, id, step).at(-1) ?? 0,
    run.nameOf(state),
    pushed,
  );
}

/** @param {Question} question @param {Guess} guess */
export const isRight = ({ options, number }, guess) =>
  guess.number === number &&
  guess.stray === undefined &&
  options.every(({ right }, index) => right === guess.chosen.includes(index));

/** What happened and, for a wrong guess, why that could not. @param {Run} run @param {Question} question @param {Guess} guess @param {Words} t */
export function reasonsFor(run, question, guess, t) {
  const { topic, options, step, until } = question;
  const tell = (/** @type {number} */ at) => sentence({ run, at: run.at(at), t });
  const right = isRight(question, guess);
  if (topic === "neighbours") {
    const told = options.filter(
      (option, index) => right || option.right !== guess.chosen.includes(index),
    );
    return told
      .map((option) => option.step ?? until)
      .sort((a, b) => a - b)
      .map(tell);
  }
  if (right || topic === "end") return [tell(until)];
  const picked = options[guess.chosen[0]];
  if (topic === "next")
    return [notNext(run, question, guess.stray ?? picked.id ?? 0, t), tell(until)];
  if (topic === "scan") {
    const isSeen = run.known(step, picked.id ?? 0).status !== UNSEEN;
    const why = isSeen ? t.predict.alreadyTaken : t.predict.laterInScan;
    return [why(run.nameOf(picked.state ?? [])), tell(until)];
  }
  if (topic === "count") {
    const { from = [], state = [] } = run.at(until).event ?? {};
    const [there, here] = [state, from ?? []].map((place) => run.known(step, run.idOf(place) ?? 0));
    return [
      t.predict.counts(`${from}`, here.count, `${state}`, there.count, question.number ?? 0),
      tell(until),
    ];
  }
  if (picked.step) return [tell(picked.step), tell(until)];
  return [
    picked.state ? t.predict.laterMove(run.nameOf(picked.state)) : t.predict.notSpent,
    tell(until),
  ];
}

/** What to revisit after missing a kind of question. A mistaken search does not keep the usual rules. @param {Run} run @param {Question["topic"]} topic @param {Words} t */
export function adviceOn({ problem }, topic, t) {
  if (isMistake(problem)) return t.predict.mistaken + variantWordsOf(problem, t).explanation;
  const [usual, otherwise = usual] = t.predict.revisit[topic];
  return problem.frontier === "queue" ? usual : otherwise;
}

// Chooses a few instructive and varied questions from a trace.
import { seeded } from "../../random.js";
import { questionsAt } from "./questions.js";

const MOST_QUESTIONS = 8;
/** Early on, the queue is short enough to reason about. */
const OPENING_STEPS = 300;
/** Rarer events are sought out, however late they come. */
const [LANDMARKS, EACH] = [
  ["count", "break", "no-break", "front", "backtrack", "goal", "start"],
  20,
];

/** @param {import("../../engine/run.js").Run} run */
function candidates(run) {
  // Queueing many sources takes many steps, with nothing to ask about.
  const first = Math.max(0, (run.visit(0) ?? 0) - 2);
  const steps = new Set(Array.from({ length: OPENING_STEPS }, (_, step) => first + step));
  for (const landmark of LANDMARKS) {
    let step = run.find(landmark, 0, true);
    for (let found = 0; step !== null && found < EACH; found++) {
      steps.add(step - 1).add(run.find("visit", step, false) ?? 0);
      step = run.find(landmark, step, true);
    }
  }
  return [...steps].flatMap((step) => questionsAt(run, step));
}

/** "None of these" stays last. @param {import("./questions.js").Option[]} options @param {() => number} random */
const shuffled = (options, random) =>
  options
    .map((option) => ({ option, rank: option.state || option.end ? random() : 1 }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ option }) => option);

/** In the order of the trace, none overlapping another. The options are shuffled, in the same way for the same search. @param {import("../../engine/run.js").Run} run */
export function planQuestions(run) {
  /** @type {import("./questions.js").Question[]} */
  const chosen = [];
  /** @param {(typeof chosen)[number]} question */
  const merit = ({ topic, flavour, worth, step }) =>
    chosen.reduce(
      (sum, other) =>
        sum -
        (other.topic !== topic ? 0 : other.flavour === flavour ? 3 : 0.8) -
        (Math.abs(other.step - step) < 5 ? 0.3 : 0),
      worth,
    );
  let left = candidates(run);
  while (left.length && chosen.length < MOST_QUESTIONS) {
    const best = left.reduce((a, b) => (merit(b) > merit(a) ? b : a));
    chosen.push(best);
    left = left.filter(({ step, until }) => until <= best.step || step >= best.until);
  }
  const random = seeded(Math.imul(run.length, 1_000_003) + run.start);
  return chosen
    .sort((a, b) => a.step - b.step)
    .map((question) => ({ ...question, options: shuffled(question.options, random) }));
}

// Every step and every question of every search has its words, whichever variant runs it.
import { expect, test } from "@playwright/test";
import { isPreset, PROBLEMS } from "../../www/catalogue.js";
import { wordsIn } from "../../www/locales/site.js";
import { answerOf, sentence } from "../../www/panels/story.js";
import { searchHeading } from "../../www/site/depth-first.js";
import { planQuestions } from "../../www/site/predict/plan.js";
import { adviceOn, askOf, labelOf, reasonsFor } from "../../www/site/predict/wording.js";
import { findsLongerRoutes } from "../../www/variants.js";
import "../../www/whole-repertoire.js";
import { recorded } from "../engine.js";
import { workedCases } from "../problems.js";

const GAP = /undefined|NaN|null| {2}|\(\)/;
const LANGUAGES = { en: /^[^가-힣]+$/, ko: /[가-힣]/ };
const MOST_STEPS = 120;

/** Each problem's sample under each of its variants, and its first worked case. A preset shares its problem's variants. */
function* searches() {
  for (const problem of PROBLEMS) {
    const [{ input, options }] = workedCases(problem.id);
    const variants = problem.variants.slice(0, isPreset(problem) ? 1 : undefined);
    for (const request of [
      {},
      { input, ...options },
      ...variants.map((variant) => ({ variant })),
    ]) {
      const run = recorded({ problem: problem.id, ...request });
      yield { run, name: `${problem.id} ${run.problem.variant}` };
      run.free();
    }
  }
}

function sentencesOf(run, t) {
  const opening = Array.from({ length: Math.min(run.length, MOST_STEPS) }, (_, step) => step);
  const steps = new Set([...opening, run.searchEnd, run.length]);
  return [...steps].map((step) => sentence({ run, at: run.at(step), t }));
}

test("every step is told in both languages, with no gap in the sentence", () => {
  for (const { run, name } of searches()) {
    for (const [language, script] of Object.entries(LANGUAGES)) {
      const told = sentencesOf(run, wordsIn(language));
      expect(
        told.filter((words) => GAP.test(words) || !script.test(words)),
        name,
      ).toEqual([]);
      expect(answerOf(run, wordsIn(language)), name).not.toMatch(GAP);
      if (!run.problem.variant) expect(new Set(told).size, name).toBeGreaterThan(told.length * 0.6);
    }
  }
});

test("nothing calls a depth-first route the shortest", () => {
  let checked = 0;
  for (const { run, name } of searches()) {
    if (!findsLongerRoutes(run.problem)) continue;
    checked++;
    for (const t of Object.keys(LANGUAGES).map(wordsIn)) {
      const { variant } = run.problem;
      const headings = [{ variant }, { compare: variant }].map((search) =>
        searchHeading(run.problem, search, t),
      );
      const told = [...headings, answerOf(run, t), ...sentencesOf(run, t)];
      expect(
        told.filter((words) => /shortest|fewest|least|최단|최소/i.test(words)),
        name,
      ).toEqual([]);
    }
  }
  expect(checked).toBeGreaterThanOrEqual(10);
});

/** What is wrong with a question, in words. */
function faultsOf(run, question, t) {
  const { options, topic } = question;
  const labels = options.map((_, index) => labelOf(run, question, index, t).join(" ").trim());
  const reasons = options.flatMap((_, index) => reasonsFor(run, question, { chosen: [index] }, t));
  const told = [...askOf(run, question, t), ...labels, ...reasons, adviceOn(run, topic, t)];
  const rights = options.filter(({ right }) => right).length;
  return [
    new Set(labels).size < options.length && `choices that read alike: ${labels}`,
    options.length > 9 && "more choices than letters",
    ["next", "end", "call"].includes(topic) && rights !== 1 && `${rights} right choices`,
    ...told.filter((words) => GAP.test(words)).map(String),
  ].filter(Boolean);
}

test("Predict's questions can be told apart and answered, and each answer has its reasons", () => {
  for (const { run, name } of searches()) {
    if (isPreset(run.problem)) continue;
    const questions = planQuestions(run);
    const faults = questions.flatMap((question) => faultsOf(run, question, wordsIn("en")));
    expect([faults, questions.length > 0 || run.length < 20], name).toEqual([[], true]);
  }
});

test("Predict finds its questions after a thousand sources", () => {
  const run = recorded({ problem: "spread", input: `${"S.".repeat(500)}\n`.repeat(2) });
  expect(planQuestions(run)).toHaveLength(8);
});

// The code panel's marks, worked out by the panel's own code on the engine's own runs.
import { expect, test } from "@playwright/test";
import { FILES } from "../../scripts/listings.js";
import { isPreset, PROBLEMS } from "../../www/catalogue.js";
import { requestsFor } from "./inputs.js";
import { loadPanel } from "./panel.js";

/** Every kind of step shows in the first steps of a search, or in its last. */
const STEPS_AT_EACH_END = 300;
/** The statements that belong to no step: imports, and the heads of functions. */
const NO_WORK = /^(from |import |#include|global |def |(static )?void )/;

let panel;
test.beforeAll(async () => {
  panel = await loadPanel();
});

/** The events' own tags in a search, the tags of all that runs, and those where a click lands amiss. */
function marksOf(run) {
  const tagsAt = (step) => panel.tagsAt(run, run.at(step));
  const steps = Array.from({ length: Math.min(run.length, STEPS_AT_EACH_END) }, (_, index) => [
    1 + index,
    run.length - index,
  ]);
  const marks = steps.flat().map(tagsAt);
  const running = [...new Set([...tagsAt(0), ...marks.flat()])];
  const landsAmiss = (tag) =>
    [0, 1, run.length].some((after) => !tagsAt(panel.nextStepOf(run, tag, after)).includes(tag));
  return { own: new Set(marks.map(([tag]) => tag)), running, amiss: running.filter(landsAmiss) };
}

/** What is wrong with a listing's marks in one search. */
function faultsOf(lines, { own, amiss }) {
  const marked = (event) => lines.filter(({ tag, main }) => main && tag === event);
  return [
    ...lines
      .filter(({ tag, text }) => !tag && /\w/.test(text) && !NO_WORK.test(text))
      .map(({ text }) => `no tag: ${text}`),
    ...lines.filter(({ tag }) => amiss.includes(tag)).map(({ text }) => `a click is lost: ${text}`),
    ...[...own]
      // A program that prints no route has no lines for it.
      .filter((event) => event !== "path" || lines.some(({ tag }) => tag === event))
      .filter((event) => marked(event).length !== 1)
      .map((event) => `${marked(event).length} lines for ${event}`),
    ...lines.filter(({ text }) => /undefined|NaN/.test(text)).map(({ text }) => `a gap: ${text}`),
  ];
}

for (const problem of PROBLEMS) {
  test(`every line of ${problem.id} and its patches is marked, and every event marks one`, async () => {
    for (const variant of [undefined, ...problem.variants]) {
      const [faults, everRunning, tagged] = [new Set(), new Set(), new Map()];
      for (const request of requestsFor(problem, variant)) {
        const run = new panel.Run(request);
        await run.record();
        const marks = marksOf(run);
        for (const tag of marks.running) everRunning.add(tag);
        for (const code of Object.keys(FILES)) {
          const lines = panel
            .excerpt(run, { code, language: "en" }, true, "Print.")
            .filter(({ sign }) => sign !== "-");
          for (const fault of faultsOf(lines, marks)) faults.add(`${code}: ${fault}`);
          // A patch answers for the lines that it adds, or for all if it is shown on its own.
          const added = lines.filter(({ sign }) => sign);
          for (const { text, tag } of added.length ? added : lines)
            if (tag) tagged.set(`${code}: ${text}`, tag);
        }
        run.free();
      }
      // A preset need not use all of its problem's loop: an open board has no wall.
      for (const [line, tag] of isPreset(problem) ? [] : tagged)
        if (!everRunning.has(tag)) faults.add(`never marked: ${line}`);
      expect.soft([...faults], variant ?? "the listing").toEqual([]);
    }
  });
}

// The code panel's marks, worked out by the panel's own code on the engine's own runs.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { FILES } from "../../scripts/listings.js";
import { root } from "../../scripts/setup/shell.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { usualInputs, variantInputs } from "./inputs.js";

/** Every kind of step shows in the first steps of a search, or in its last. */
const STEPS_AT_EACH_END = 300;
/** The statements that belong to no step: imports, and the heads of functions. */
const NO_WORK = /^(from |import |#include|global |def |(static )?void )/;

let panel;

// The page's modules import JSON as only a bundler can.
test.beforeAll(async () => {
  const sources = ["build/bfscope", "www/engine/run", "www/panels/listing", "www/panels/tags"];
  const contents = sources.map((path) => `export * from "./${path}.js";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: "esm",
    write: false,
  });
  panel = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  panel.initSync({ module: readFileSync("build/bfscope_bg.wasm") });
});

/** Over some searches: the events' own tags, the tags of all that runs, and those where a click lands amiss. */
async function marksOf(problem, variant, inputs) {
  const [own, running, amiss] = [new Set(), new Set(), new Set()];
  for (const input of inputs) {
    const run = new panel.Run({ problem, variant, input });
    await run.record();
    const tagsAt = (step) => panel.tagsAt(run, run.at(step));
    const steps = Array.from({ length: Math.min(run.length, STEPS_AT_EACH_END) }, (_, index) => [
      1 + index,
      run.length - index,
    ]);
    const marks = steps.flat().map(tagsAt);
    for (const [tag] of marks) own.add(tag);
    for (const tag of new Set(marks.flat())) {
      running.add(tag);
      for (const after of [0, 1, run.length])
        if (!tagsAt(panel.nextStepOf(run, tag, after) ?? 0).includes(tag)) amiss.add(tag);
    }
    run.free();
  }
  return { own, running, amiss };
}

const textOf = ({ tokens }) =>
  tokens
    .map(({ text }) => text)
    .join("")
    .trim();

for (const problem of PROBLEMS) {
  test(`every line of ${problem.id} and its patches is marked, and every event marks one`, async () => {
    const small = variantInputs(problem);
    const inputs = [...small, ...usualInputs(problem)];
    for (const variant of [undefined, ...problem.variants]) {
      // A variant that floods the queue is slow on any but the smallest inputs.
      const fit = variant ? inputs.filter((input) => input.length < 50) : inputs;
      const { own, running, amiss } = await marksOf(problem.id, variant, [...small, ...fit]);
      for (const language of Object.keys(FILES)) {
        const where = `${variant ?? "the listing"} in ${language}`;
        const lines = panel
          .excerpt(problem.id, language, variant)
          .filter(({ sign }) => sign !== "-");
        const added = lines.filter(({ sign }) => !variant || sign);
        const faults = {
          neverMarked: added.filter(({ tag }) => tag && !running.has(tag)).map(textOf),
          untagged: added
            .filter(({ tag }) => !tag)
            .map(textOf)
            .filter((text) => /\w/.test(text) && !NO_WORK.test(text)),
          clickLandsElsewhere: lines.filter(({ tag }) => amiss.has(tag)).map(textOf),
          // A program that prints no route has no lines for it.
          eventsWithoutOneLine: [...own].filter(
            (event) =>
              lines.filter(({ tag, main }) => main && tag === event).length !== 1 &&
              (event !== "path" || lines.some(({ tag }) => tag === event)),
          ),
        };
        expect
          .soft(
            Object.entries(faults).filter(([, found]) => found.length),
            where,
          )
          .toEqual([]);
      }
    }
  });
}

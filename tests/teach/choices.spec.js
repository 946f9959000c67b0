import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { loadEngine, setEngineSource } from "../../www/engine/load.js";
import { Run } from "../../www/engine/run.js";
import { planQuestions } from "../../www/site/predict/plan.js";

test("the place of a choice says nothing of whether it is right", async () => {
  setEngineSource(() => readFileSync("build/site.wasm"));
  await loadEngine();
  const places = [0, 0, 0, 0];
  for (const problem of ["line-path", "line-count"]) {
    for (let start = 1; start <= 40; start++) {
      const run = new Run({ problem, input: `${start} ${3 * start + 7}`, max: 200 });
      while (!run.complete) run.recordSlice(10_000);
      for (const { topic, options } of planQuestions(run))
        if (topic === "next" && options.length === 4)
          places[options.findIndex(({ right }) => right)]++;
      run.free();
    }
  }
  const all = places.reduce((sum, count) => sum + count);
  for (const count of places) expect(count / all, `${places}`).toBeGreaterThan(0.15);
});

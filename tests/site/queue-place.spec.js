import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { isPreset, PROBLEMS } from "../../www/catalogue.js";
import { loadEngine, setEngineSource } from "../../www/engine/load.js";
import { Run } from "../../www/engine/run.js";

test("a state's place is that of its first entry in the queue, deque or stack", async () => {
  setEngineSource(() => readFileSync("build/site.wasm"));
  await loadEngine();
  for (const { id: problem, variants } of PROBLEMS.filter((each) => !isPreset(each))) {
    for (const variant of [undefined, ...variants]) {
      const run = new Run({ problem, variant });
      run.recordSlice(200);
      const at = run.at(Math.min(60, run.length >> 1));
      const waiting = run.frontier(at, 0, at.waiting).map(({ id }) => id);
      const asked = [run.start, ...waiting];
      expect(
        asked.map((id) => run.placeInFrontier(at, id)),
        `${problem} ${variant}`,
      ).toEqual(asked.map((id) => waiting.indexOf(id)));
      run.free();
    }
  }
});

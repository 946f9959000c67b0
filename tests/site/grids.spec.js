// The grids whose walls are solid, and every preset on a grid: their text, links, words and worksheets.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { findProblem, isPreset, PROBLEMS } from "../../www/catalogue.js";
import { loadEngine, setEngineSource } from "../../www/engine/load.js";
import { readCases } from "../../www/engine/request.js";
import { Run } from "../../www/engine/run.js";
import { wordsIn } from "../../www/locales/site.js";
import { answerOf, sentence } from "../../www/panels/story.js";
import { Comparison } from "../../www/player/comparison.js";
import { seeded } from "../../www/random.js";
import { planQuestions } from "../../www/site/predict/plan.js";
import { labelOf, reasonsFor } from "../../www/site/predict/wording.js";
import { fragmentOf, inputParameter, readLink } from "../../www/site/stored/link.js";
import { seededRequests } from "../../www/site/worksheet/exercise.js";
import { boardText, draftOf, generateMaze } from "../../www/spaces/grid/generators.js";
import { MARK, OPEN, WALL } from "../../www/spaces/grid/maze.js";
import { isBoard, mazeOf, textOf } from "../../www/spaces/grid/text.js";
import "../../www/whole-repertoire.js";

const GRIDS = PROBLEMS.filter(
  (each) => each.space === "grid" && (!each.breaksWalls || isPreset(each)),
);
const DRAWN = GRIDS.filter((problem) => !isBoard(problem));
const stored = JSON.parse(readFileSync("tests/stored/version-2-grids.json"));

test.beforeAll(() => {
  setEngineSource(() => readFileSync("build/site.wasm"));
  return loadEngine();
});

function recorded(request) {
  const run = new Run(request);
  while (!run.complete) run.recordSlice();
  return run;
}

function recipeFor({ content, isSquare }, seed, most) {
  const random = seeded(seed);
  const upTo = (top) => 1 + Math.floor(random() * top);
  const kinds =
    content === "land" ? ["walls", "coasts", "chequer"] : ["walls", "obstacles", "corridors"];
  const [rows, columns] = [upTo(most) + 1, upTo(most)];
  const size = { rows, columns: isSquare ? rows : columns };
  return { kind: kinds[seed % 3], ...size, density: upTo(60), breaks: 2, seed, marks: upTo(5) };
}

test("the page writes each problem's own form, and reads what the engine reads", () => {
  for (const problem of GRIDS) {
    for (let seed = 0; seed < 30; seed++) {
      const recipe = recipeFor(problem, seed, 7);
      const input = isBoard(problem)
        ? boardText(problem, recipe.rows, seed)
        : draftOf(problem, recipe).text;
      const request = { problem: problem.id, input };
      const [{ text }] = readCases(request);
      if (isPreset(problem)) expect(text, problem.id).toBe(input);
      const maze = mazeOf(text, problem);
      expect(textOf(maze, problem), problem.id).toBe(input);
      const run = new Run(request);
      expect([...run.walls]).toEqual([...maze.cells].map((cell) => Number(cell === WALL)));
      run.free();
    }
  }
});

test("walls that cut nothing off leave every cell within reach", () => {
  for (let seed = 0; seed < 60; seed++) {
    const recipe = { ...recipeFor({}, seed, 14), kind: "obstacles", marks: 1 };
    const run = recorded({ problem: "spread", input: draftOf(findProblem("spread"), recipe).text });
    expect(run.answer[0], JSON.stringify(recipe)).toBeGreaterThanOrEqual(0);
    run.free();
  }
});

test("an edited grid travels whole in a link, with its recipe or without, and a cut link is refused", () => {
  for (const problem of DRAWN) {
    for (let seed = 0; seed < 6; seed++) {
      const recipe = {
        ...recipeFor(problem, seed, 1),
        rows: 30,
        columns: 30,
        marks: 1 + seed * 60,
      };
      const maze = generateMaze(recipe, problem.takesK, problem.content);
      maze.cells[7] = maze.cells[7] ? OPEN : WALL;
      if (maze.cells.includes(MARK)) maze.cells[9] = MARK;
      const text = textOf(maze, problem);
      for (const kept of [recipe, undefined]) {
        const fragment = fragmentOf({
          problem: problem.id,
          ...inputParameter(problem, text, kept),
        });
        expect(readLink(fragment).draft.text, fragment).toBe(text);
        expect(readLink(fragment.slice(0, -1 - 3 * seed)).fault).toBe("damaged");
      }
    }
  }
});

test("stored links and worksheet seeds give the same grids", () => {
  for (const { fragment, input } of stored.links) expect(readLink(fragment).draft.text).toBe(input);
  for (const [id, inputs] of Object.entries(stored.worksheets))
    expect(seededRequests(findProblem(id), 1, inputs.length).map(({ input }) => input)).toEqual(
      inputs,
    );
});

test("every step of every variant has a sentence, with no talk of layers or breaks", () => {
  const faults = new Set();
  for (const problem of GRIDS.filter(({ breaksWalls }) => !breaksWalls)) {
    for (const variant of ["", ...problem.variants]) {
      const run = recorded({ problem: problem.id, variant, until: variant ? "answer" : "empty" });
      for (const t of [wordsIn("en"), wordsIn("ko")]) {
        const steps = [...Array(Math.min(run.length, 150)).keys(), run.length - 1, run.length];
        const said = [
          answerOf(run, t),
          ...steps.map((step) => sentence({ run, at: run.at(step), t })),
        ];
        const isWrong = (words) =>
          !words ||
          /undefined|NaN|layer|broken|층|부순| {2}/.test(words) ||
          (variant === "depth-first" && /shortest|최단/i.test(words));
        for (const words of said.filter(isWrong)) faults.add(`${problem.id} ${variant}: ${words}`);
      }
      run.free();
    }
  }
  expect([...faults]).toEqual([]);
});

test("an escape parts from its mistake at the tie, though the right route goes elsewhere", () => {
  const request = { problem: "escape", input: "########\n#....S..\n#.####F#\n#.######\n" };
  const runs = ["", "runner-first"].map((variant) => recorded({ ...request, variant }));
  const comparison = new Comparison(...runs);
  comparison.settle();
  expect(runs.map(({ output }) => output)).toEqual(["7\n", "3\n"]);
  expect(comparison.explain(comparison.moment.step, wordsIn("en"))).toContain(
    "The fire reaches (1, 6) at time 1",
  );
  for (const run of runs) run.free();
});

test("Predict asks where the scan finds the next island, and says why not elsewhere", () => {
  const [run, t] = [recorded({ problem: "islands" }), wordsIn("en")];
  const question = planQuestions(run).find(({ topic }) => topic === "scan");
  const told = question.options.map((_, index) => [
    labelOf(run, question, index, t)[0],
    reasonsFor(run, question, { chosen: [index] }, t)[0],
  ]);
  expect(Object.fromEntries(told)).toMatchObject({
    "(0, 5)": expect.stringContaining("Island 2 begins there"),
    "(0, 1)": "(0, 1) has already had its turn.",
    "(1, 3)": "(1, 3) is unseen, but the scan comes to another first.",
  });
  run.free();
});

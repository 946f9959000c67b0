// What the code panel shows for a search, worked out by the panel's own code.
import { expect, test } from "@playwright/test";
import { FILES } from "../../scripts/listings.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { loadPanel } from "./panel.js";

let panel;
test.beforeAll(async () => {
  panel = await loadPanel();
});

const linesOf = (run, code) => panel.excerpt(run, { code, language: "en" }, true, "Print.");
const shown = (request, code = "python") =>
  linesOf(new panel.Run(request), code).map(({ text }) => text);

test("the code shows the moves, ends and order in force", () => {
  const maze = { problem: "maze", moves: "1,0 -1,2", start: "2,2", goal: "0,4" };
  expect(shown(maze).slice(0, 3)).toEqual([
    "MOVES = [(1, 0), (-1, 2)]",
    "sr, sc = 2, 2",
    "gr, gc = 0, 4",
  ]);
  expect(shown({ problem: "7562" }, "cpp")).toContain("for (int d = 0; d < 8; d++) {");

  const line = { problem: "line", moves: "*10+1 /3 -2", max: 50 };
  expect(shown(line)).toContain("for nx in [x * 10 + 1, x // 3 if x % 3 == 0 else -1, x - 2]:");
  expect(shown(line)).toContain("MAX = 50");
  expect(shown({ problem: "5014" })).toContain("if not 1 <= nx <= MAX:");

  const usual = shown({ problem: "graph" });
  const set = shown({ problem: "graph", start: "c", goal: "h", directed: "true", order: "sorted" });
  expect(usual.filter((text) => !set.includes(text)).slice(0, 2)).toEqual([
    'start = "a"',
    "adj[v].append(u)",
  ]);
  expect(set).toEqual(expect.arrayContaining(['start = "c"', 'goal = "h"', "adj[u].sort()"]));
  expect(shown({ problem: "1260" }, "java")).toEqual(
    expect.arrayContaining(["static Integer start = 1;", "Collections.sort(adj.get(u));"]),
  );
});

test("a vertex's name is one string, whatever it looks like", () => {
  const name = '$goal" # a | b // @hide';
  const input = `'${name}' - b`;
  const [start] = shown({ problem: "graph", input });
  expect(panel.tokensOf(start)).toEqual([
    { ink: "", text: "start = " },
    { ink: "literal", text: JSON.stringify(name) },
  ]);
});

test("a preset shows no way of printing that is not its own", () => {
  for (const { id, base, hasProgram } of PROBLEMS) {
    expect(hasProgram, id).toBe(id === base || id === "1697");
    const printing = shown({ problem: id }).filter((text) => /print/i.test(text));
    if (!hasProgram) expect(printing, id).toEqual(["# Print."]);
  }
});

test("a variant changes only a few lines", () => {
  for (const { id, variants } of PROBLEMS)
    for (const variant of variants)
      for (const code of Object.keys(FILES)) {
        const run = new panel.Run({ problem: id, variant });
        const lines = panel.excerpt(run, { code, language: "en" }, false, "");
        const changed = lines.filter(({ sign }) => sign).length;
        expect(changed > 1 && changed < 16, `${id} ${variant} in ${code}: ${changed}`).toBe(true);
      }
});

test("each variable beside the code has a name from the program", async () => {
  const strangers = new Set();
  for (const { id } of PROBLEMS) {
    const run = new panel.Run({ problem: id });
    await run.record();
    const names = new Set();
    for (let step = 0; step <= Math.min(run.length, 100); step++)
      for (const [name] of panel.variables({ run, at: run.at(step) }))
        for (const word of name.match(/\w+/g)) names.add(word);
    for (const code of Object.keys(FILES)) {
      const words = panel.program(run, { code, language: "ko" }).match(/\w+/g);
      for (const name of names) if (!words.includes(name)) strangers.add(`${id} ${code} ${name}`);
    }
    run.free();
  }
  expect([...strangers]).toEqual([]);
});

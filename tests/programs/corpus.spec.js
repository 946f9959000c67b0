// Every fault is caught, no right program is failed, and no false name is given.
// All of it takes many minutes, so the rest runs only where BFSCOPE_CORPUS is set.
import { readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { FILES } from "../../scripts/listings.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { loadPanel } from "../listings/panel.js";
import { engine } from "../listings/programs.js";
import { programOf, RIGHT, reportOf, saved } from "./check.js";
import { FAULTS } from "./faults.js";

const TIERS = {
  "5014.cpp": "quick",
  "12886.cpp": "full",
  "14442.cpp": "full",
  "1697.py": "full",
  "the listing of line-path in cpp": "full",
};

/** This listing is fitted to the graph on screen, and the sample's vertices have names. */
const NUMBERED_GRAPH = "3 2\n1 2\n2 3";

function testIn(tier, title, body) {
  if (tier || process.env.BFSCOPE_CORPUS)
    test(title, tier === "quick" ? {} : { tag: "@full" }, body);
}

const problemOf = (name) => /^\d+/.exec(name)[0];

async function expectPass(problem, name, source) {
  test.slow();
  const { verdict, tests, ...rest } = await reportOf([problem, saved(name, source)]);
  expect(verdict, JSON.stringify(rest).slice(0, 1000)).toBe("passed");
  expect(tests).toBeGreaterThan(50);
}

for (const name of readdirSync(RIGHT))
  testIn(TIERS[name], `${name} passes`, () => expectPass(problemOf(name), name, programOf(name)));

for (const { id, sample } of PROBLEMS.filter(({ hasProgram }) => hasProgram))
  for (const [code, name] of Object.entries(FILES)) {
    const title = `the listing of ${id} in ${code}`;
    testIn(TIERS[title], `${title} passes`, async () => {
      const panel = await loadPanel();
      const run = new panel.Run({ problem: id, input: id === "graph" ? NUMBERED_GRAPH : sample });
      await run.record();
      const lines = panel.programLines(run, { code, language: "ko" });
      run.free();
      await expectPass(id, name, lines.map(({ text }) => `${text}\n`).join(""));
    });
  }

for (const [name, faults] of Object.entries(FAULTS))
  for (const [title, fault] of Object.entries(faults))
    testIn(fault.tier, `${name} fails: ${title}`, async () => {
      const problem = problemOf(name);
      const report = await reportOf([problem, saved(name, programOf(name, fault.edits))]);
      expect(report.verdict).toMatch(fault.verdict ?? "wrong");
      expect(report.expected).toBe(engine(["solve", problem], report.input));
      expect(report.cause).toBe(fault.cause ?? null);
      expect(fault.named ? [fault.mistake] : [fault.mistake, null]).toContain(report.mistake);
    });

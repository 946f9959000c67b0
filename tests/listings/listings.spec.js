// The programs that the panel copies, run on the inputs that it offers with them.
import { expect, test } from "@playwright/test";
import { FILES } from "../../scripts/listings.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { expectOutputs } from "./compilers.js";
import { exampleRequest, requestsFor } from "./inputs.js";
import { loadPanel } from "./panel.js";

/** Python would take minutes over the largest inputs, whose text is far longer than this. */
const LONGEST_FOR_PYTHON = 10_000;

const NAMES = ["New York", "서울", "a\\u0022", "??/", "$start", "%s # a | b"];
const RING = NAMES.map((name, index) => `"${name}" -> "${NAMES.at(index - 1)}"`).join("\n");

/** Calls that go deep, and graphs that are hard to write out. */
const AWKWARD = [
  { problem: "line", input: "0 200000", moves: "+1", max: 200_000, variant: "depth-first" },
  ...NAMES.map((start) => ({ problem: "graph", input: RING, start })),
  ...[
    { input: `'say "hi"' - b`, goal: 'say "hi"' },
    // No list of two-way edges gives every vertex this order.
    { input: "a: b c\nb: c a\nc: a b", variant: "depth-first" },
    { input: "c:\na: b\nb: a" },
    { input: "a: a b\nb: a" },
    { input: "[[1,2],[0],[0],[]]", format: "adjacency" },
    { input: "0 1 1\n0 0 1\n0 0 0", format: "matrix" },
    { input: "1 - 10000000000\n1 - 9\n9 - 5\n10000000000 - 5", order: "sorted" },
    { input: "x - 10\nx - 9\n9 - y\n10 - y", order: "sorted" },
  ].map((request) => ({ problem: "graph", ...request })),
];

let panel;
/** The three languages are given the same searches, so each is recorded once. */
const searches = [];

async function add(request, extras) {
  const run = new panel.Run(request);
  await run.record();
  const input = panel.spaceOf(run.problem).listing?.input(run) ?? request.input;
  const programs = Object.keys(FILES).map((code) => [
    code,
    panel.programLines(run, { code, language: extras?.language ?? "en" }),
  ]);
  const name = [run.problem.id, request.variant ?? "plain"].join("-");
  searches.push({ name, input, output: run.output, ...Object.fromEntries(programs), ...extras });
  run.free();
}

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  panel = await loadPanel();
  for (const problem of PROBLEMS.filter(({ hasProgram }) => hasProgram)) {
    const sample = { problem: problem.id, input: problem.sample };
    // A sample is read as it stands on the page.
    await add(sample, { input: problem.sample, alone: true, language: "ko" });
    await add(sample, { thorough: true });
    if (problem.id !== problem.base) continue;
    await add(exampleRequest(problem, "largest"));
    for (const variant of [undefined, ...problem.variants])
      for (const request of requestsFor(problem, variant)) await add(request);
  }
  for (const request of AWKWARD) await add(request);
});

for (const code of Object.keys(FILES)) {
  test(`every listing and patch in ${code} prints what the engine prints`, () => {
    test.slow();
    const programs = new Map();
    for (const { name, input, output, alone, thorough, ...search } of searches) {
      if (code === "python" && input.length > LONGEST_FOR_PYTHON) continue;
      // What `until=empty` shows is the same program without its early exit.
      const lines = search[code].filter(({ tag }) => !thorough || tag !== "@exit");
      const source = lines.map(({ text }) => `${text}\n`).join("");
      if (!programs.has(source)) programs.set(source, { name, source, alone, cases: [] });
      programs.get(source).cases.push({ input, output });
    }
    expect(programs.size).toBeGreaterThan(PROBLEMS.length);
    expectOutputs(code, [...programs.values()]);
  });
}

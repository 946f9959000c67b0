// The programs that the panel copies, run on the inputs that it offers with them.
import { expect, test } from "@playwright/test";
import { FILES } from "../../scripts/listings.js";
import { isPreset, PROBLEMS } from "../../www/catalogue.js";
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

const OWN = PROBLEMS.filter((problem) => !isPreset(problem));

/** A search's input, output and programs. */
async function recorded({ given, alone, thorough, ...request }) {
  const panel = await loadPanel();
  const run = new panel.Run(request);
  await run.record();
  const offered = given ? undefined : panel.spaceOf(run.problem).listing?.input(run);
  const sourceIn = (code) =>
    panel
      .programLines(run, { code, language: alone ? "ko" : "en" })
      // What `until=empty` shows is the same program without its early exit.
      .filter(({ tag }) => !thorough || tag !== "@exit")
      .map(({ text }) => `${text}\n`)
      .join("");
  const search = {
    name: `${request.problem}-${request.variant ?? "plain"}`,
    input: offered ?? request.input,
    output: run.output,
    alone,
    sources: Object.fromEntries(Object.keys(FILES).map((code) => [code, sourceIn(code)])),
  };
  run.free();
  return search;
}

/** The three languages are given the same searches, so each is recorded once. */
function testPrograms(title, details, requests) {
  test.describe(title, details, () => {
    test.describe.configure({ mode: "default" });
    const searches = [];
    test.beforeAll(async () => {
      for (const request of requests()) searches.push(await recorded(request));
    });

    for (const code of Object.keys(FILES)) {
      test(`the programs in ${code} print what the engine prints`, () => {
        test.slow();
        const programs = new Map();
        for (const { name, input, output, alone, sources } of searches) {
          if (code === "python" && input.length > LONGEST_FOR_PYTHON) continue;
          const source = sources[code];
          if (!programs.has(source)) programs.set(source, { name, source, alone, cases: [] });
          programs.get(source).cases.push({ input, output });
        }
        expect(programs.size).toBeGreaterThan(0);
        expectOutputs(code, [...programs.values()]);
      });
    }
  });
}

testPrograms("every listing and patch", {}, () => [
  ...PROBLEMS.filter(({ hasProgram }) => hasProgram).flatMap(({ id, sample }) => [
    // A sample is read as it stands on the page.
    { problem: id, input: sample, given: true, alone: true },
    { problem: id, input: sample, thorough: true },
  ]),
  ...OWN.flatMap((problem) =>
    [undefined, ...problem.variants].flatMap((variant) => requestsFor(problem, variant)),
  ),
  ...AWKWARD,
]);

testPrograms("on the largest inputs", { tag: "@full" }, () =>
  OWN.map((problem) => exampleRequest(problem, "largest")),
);

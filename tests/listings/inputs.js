// Searches for a problem's listings. They come from its folder and from the engine, so that a new
// problem is covered at once, and from tests/cases where that has some.
import { isPreset } from "../../www/catalogue.js";
import { example, exampleIds } from "../../www/site/examples.js";
import { answersWrongly, asRunBy } from "../../www/variants.js";
import { cases } from "../browser/fixtures.js";
import { engine } from "./programs.js";

/** A longer example would add only time to what the largest input shows. */
const LONGEST_EXAMPLE = 100_000;

/** Mazes on which the variants go different ways, with K where a problem takes one. */
const MAZES = ["2 5 1\n00110\n10010", "4 4 2\n0100\n0110\n0001\n1100", "1 1 1\n0"];

/** Small searches that set each option, end in each way, and show each mistake. */
const SETTINGS = {
  "line-count": [{ input: "3 7", max: 7 }],
  maze: [
    { input: "S.#.\n.#..\n...E", moves: "8" },
    { input: "S.#.\n.#..\n...E", moves: "knight", start: "0,1", goal: "2,0" },
    { input: "E.#\n#.S", moves: "1,0 0,1 -1,-1" },
    { input: "2 2\n01\n10" },
  ],
  spread: [
    { input: "SS..\n.#..\n...S", moves: "8" },
    { input: "S.#.\n.S#." },
    { input: "SS" },
    { input: "S...S" },
  ],
  islands: [
    { input: "#.#.\n.#..\n##.#", moves: "8" },
    { input: "#.#\n###\n#.#", moves: "0,1" },
    { input: "..\n.." },
  ],
  escape: [
    { input: "F...\n..J.\n.#.#", moves: "knight" },
    { input: "#####\n#S..F\n#####" },
    { input: "#####\n#S.F#\n##.##" },
  ],
  line: [
    { input: "2 21", moves: "*10+1 /3-1 +7 /2", max: 30 },
    { input: "4 3", moves: "+2", max: 9 },
  ],
  graph: [
    { input: "5 5\n1 4\n3 1\n2 4\n3 4\n1 2", start: "3", directed: "true" },
    { input: "10 2\n10 9\n2 0\n9 0\n9 9\n2 0", start: "10", goal: "0", order: "sorted" },
    { input: "d c\nd b\nb a\nc a\ne f", goal: "a", order: "sorted" },
    { input: "a b\nc d", goal: "d" },
  ],
  components: [{ input: "d c\nd b\nb c\ne f\nf f", order: "sorted" }],
};

const inputsIn = (files, id) =>
  files
    .flatMap(cases)
    .filter(({ problem }) => problem === id)
    .map(({ input }) => input);

export function exampleRequest(problem, id) {
  const { text, ...options } = example(problem, id);
  return { ...options, problem: problem.id, input: text };
}

const counterexamples = new Map();

function counterexample({ id }, variant) {
  const key = `${id} ${variant}`;
  if (!counterexamples.has(key))
    counterexamples.set(key, engine(["counterexample", id, "--variant", variant]));
  return counterexamples.get(key);
}

/** Everything but the largest input. A variant may flood the queue, so it gets only small ones. */
export function requestsFor(problem, variant) {
  const { id, sample, layered, takesK } = problem;
  const needsCounterexample =
    !SETTINGS[id] && !isPreset(problem) && answersWrongly(asRunBy(problem, variant));
  const requestOf = (input) => (typeof input === "string" ? { input } : input);
  const small = [
    sample,
    ...(SETTINGS[id] ?? []),
    ...(needsCounterexample ? [counterexample(problem, variant)] : []),
    ...inputsIn(["mistakes"], id),
    ...(layered && !isPreset(problem) ? MAZES : []).map((text) =>
      takesK ? text : text.replace(/ \d\n/, "\n"),
    ),
  ];
  const usual = [
    ...exampleIds(problem)
      .filter((name) => name !== "largest")
      .map((name) => exampleRequest(problem, name))
      .filter(({ input }) => input.length <= LONGEST_EXAMPLE),
    ...inputsIn(["answers", "visit-orders", "traces"], id),
  ];
  const requests = [...small, ...(variant ? [] : usual)].map((input) =>
    JSON.stringify({ ...requestOf(input), problem: id, variant }),
  );
  return [...new Set(requests)].map((request) => JSON.parse(request));
}

// Inputs for a problem's listings. They come from its folder and from the engine, so that a new
// problem is covered at once, and from tests/cases where that has some.
import gathered from "../../build/examples.js";
import { example } from "../../www/site/examples.js";
import { answersWrongly } from "../../www/variants.js";
import { cases } from "../browser/fixtures.js";
import { engine } from "./programs.js";

/** Mazes on which the variants go different ways, with K where a problem takes one. */
const MAZES = ["2 5 1\n00110\n10010", "4 4 2\n0100\n0110\n0001\n1100", "1 1 1\n0"];

const unique = (...inputs) => [...new Set(inputs.flat())];

const inputsIn = (files, id) =>
  files
    .flatMap(cases)
    .filter(({ problem }) => problem === id)
    .map(({ input }) => input);

/** Everything but the largest input. */
export const usualInputs = (problem) =>
  unique(
    problem.sample,
    Object.keys(gathered[problem.id].named).map((id) => example(problem, id).text),
    inputsIn(["answers", "visit-orders", "traces"], problem.id),
  );

/** Inputs that are small enough for any variant, and that show each of the wrong ones. */
export const variantInputs = ({ id, sample, variants, layered, takesK }) =>
  unique(
    sample,
    variants
      .filter(answersWrongly)
      .map((variant) => engine(["counterexample", id, "--variant", variant])),
    inputsIn(["mistakes"], id),
    layered ? MAZES.map((text) => (takesK ? text : text.replace(/ \d\n/, "\n"))) : [],
  );

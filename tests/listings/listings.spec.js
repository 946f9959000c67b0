import { expect, test } from "@playwright/test";
import { FILES, readListing, readPatch } from "../../scripts/listings.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { withPatch } from "../../www/panels/patch.js";
import { example } from "../../www/site/examples.js";
import { expectOutputs } from "./compilers.js";
import { usualInputs, variantInputs } from "./inputs.js";
import { engine } from "./programs.js";

/** Python would take minutes over the largest mazes, whose text is far longer than this. */
const LONGEST_FOR_PYTHON = 10_000;

const sourceOf = (lines) => `${lines.map(({ text }) => text).join("\n")}\n`;

/** The three languages are given the same cases, so each is worked out once. */
function once(make) {
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

for (const problem of PROBLEMS) {
  const { id, sample, variants } = problem;
  const solved = (inputs, ...flags) =>
    inputs.map((input) => ({ input, output: engine(["solve", id, ...flags], input) }));
  const usual = once(() => solved([...usualInputs(problem), example(problem, "largest").text]));
  const varied = once(() => {
    const inputs = variantInputs(problem);
    return variants.map((variant) => solved(inputs, "--variant", variant));
  });

  test.describe(id, () => {
    test.describe.configure({ mode: "default" });

    for (const language of Object.keys(FILES)) {
      test(`the listing and its patches in ${language} print what the engine prints`, () => {
        const lines = readListing(id, language);
        const cases = usual().filter(
          ({ input }) => language !== "python" || input.length <= LONGEST_FOR_PYTHON,
        );
        // What `until=empty` shows: the same program without its early exit.
        const thorough = lines.filter(({ tag }) => tag !== "@exit");
        expect(thorough.length).toBeLessThan(lines.length);
        const patched = variants.map((name, index) => {
          const both = withPatch(lines, readPatch(name, language));
          const changed = both.filter(({ sign }) => sign).length;
          expect(changed > 1 && changed < 12, `${name} changes ${changed} lines`).toBe(true);
          const source = sourceOf(both.filter(({ sign }) => sign !== "-"));
          return { name, source, cases: varied()[index] };
        });
        expectOutputs(language, [
          { name: "whole", source: sourceOf(lines), cases },
          { name: "thorough", source: sourceOf(thorough), cases: solved([sample]) },
          ...patched,
        ]);
      });
    }
  });
}

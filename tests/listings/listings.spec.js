import { expect, test } from "@playwright/test";
import { FILES, readListing, readPatch } from "../../scripts/listings.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { withPatch } from "../../www/panels/patch.js";
import { tagOf } from "../../www/panels/tags.js";
import { example } from "../../www/site/cases/examples.js";
import { cases } from "../browser/fixtures.js";
import { compile, engine, needsCompiler } from "./programs.js";

const inputsOf = (id, ...files) => [
  ...new Set(
    files
      .flatMap(cases)
      .filter((each) => each.problem === id)
      .map(({ input }) => input),
  ),
];
const textOf = (lines) => `${lines.map(({ text }) => text).join("\n")}\n`;

for (const problem of PROBLEMS) {
  const { id, sample } = problem;
  for (const language of Object.keys(FILES)) {
    test(`${id} in ${language} prints what the engine prints`, () => {
      needsCompiler(language);
      const lines = readListing(id, language);
      const program = compile(language, textOf(lines), test.info().outputPath("whole"));
      const largest = language === "python" ? [] : [example(problem, "largest").text];
      for (const input of [...inputsOf(id, "answers", "visit-orders"), ...largest]) {
        expect(program(input), input.slice(0, 80)).toBe(engine(["solve", id], input));
      }
      // What `until=empty` shows: the same program without its early exit.
      const thorough = lines.filter(({ tag }) => tag !== "@exit");
      expect(thorough.length).toBeLessThan(lines.length);
      const output = compile(
        language,
        textOf(thorough),
        test.info().outputPath("thorough"),
      )(sample);
      expect(output).toBe(engine(["solve", id], sample));
    });
  }

  test(`every event of ${id} marks one line in each language`, () => {
    const events = [sample, ...inputsOf(id, "traces")].flatMap((input) =>
      engine(["trace", id, "--until", "empty", "--max", "40"], input)
        .trim()
        .split("\n")
        .slice(1)
        .map(JSON.parse),
    );
    const tags = new Set(events.map(tagOf));
    expect(tags.size).toBeGreaterThan(5);
    for (const language of Object.keys(FILES)) {
      for (const tag of tags) {
        const marked = readListing(id, language).filter(
          (line) => line.shown && line.tag === `@${tag}`,
        );
        expect(marked, `${tag} in ${language}`).toHaveLength(
          tag === "path" && id !== "line-path" ? 0 : 1,
        );
      }
    }
  });
}

const MAZES = ["2 5 1\n00110\n10010", "4 4 2\n0100\n0110\n0001\n1100", "1 1 1\n0"];

for (const { id, variants, sample, view, takesK } of PROBLEMS) {
  for (const language of Object.keys(FILES)) {
    test(`each patch of ${id} in ${language} prints what its variant prints`, () => {
      needsCompiler(language);
      const mazes =
        view === "grid" ? MAZES.map((text) => (takesK ? text : text.replace(/ \d\n/, "\n"))) : [];
      const inputs = [sample, ...inputsOf(id, "mistakes"), ...mazes];
      for (const variant of variants) {
        const lines = withPatch(readListing(id, language), readPatch(variant, language));
        const changed = lines.filter(({ sign }) => sign).length;
        expect(changed > 1 && changed < 12, `${variant} changes ${changed} lines`).toBe(true);
        const source = textOf(lines.filter(({ sign }) => sign !== "-"));
        const program = compile(language, source, test.info().outputPath(variant));
        for (const input of inputs) {
          expect(program(input), `${variant} on ${input}`).toBe(
            engine(["solve", id, "--variant", variant], input),
          );
        }
      }
    });
  }
}

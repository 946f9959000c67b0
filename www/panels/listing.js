// A problem's program, as it is for one search.
import gathered from "../../build/listings.json";
import { spaceOf } from "../spaces/index.js";
import { filled, indentOf, readListing } from "./notation.js";
import { withPatch } from "./patch.js";

/** @import { Run } from "../engine/run.js" */
/** @import { Line } from "./notation.js" */

export const LANGUAGES = { java: "Java", python: "Python", cpp: "C++" };

/** @typedef {keyof typeof LANGUAGES} CodeLanguage */
/** The program's language, and that of its comments. @typedef {{ code: CodeLanguage, language: string }} Languages */

/** By problem, and by problem and variant. @type {Record<CodeLanguage, Record<string, string>>} */
const TEXTS = gathered;
const INDENT = 4;

/** Both sides of a variant's change. @param {Run} run @param {Languages} languages @param {boolean} whole */
function linesOf(run, { code, language }, whole) {
  const { base, variant } = run.problem;
  const listing = readListing(TEXTS[code][base]);
  const lines = variant ? withPatch(listing, TEXTS[code][`${base} ${variant}`]) : listing;
  return filled(lines, spaceOf(run.problem).listing?.slots(run, code, whole) ?? {}, language);
}

/** A line as the variant indents it. @param {Line} line */
const patchedText = ({ text, lifted }) => (lifted ? text.slice(INDENT) : text);

/** The lines of the whole program. @param {Run} run @param {Languages} languages */
export const programLines = (run, languages) =>
  linesOf(run, languages, true)
    .filter(({ sign }) => sign !== "-")
    .map((line) => ({ tag: line.tag, text: `${patchedText(line)}\n` }));

/** @param {Run} run @param {Languages} languages */
export const program = (run, languages) =>
  programLines(run, languages)
    .map(({ text }) => text)
    .join("");

/**
 * The lines of the search itself. `main` is whether an event with that tag marks the line.
 * @param {Run} run @param {Languages} languages
 * @param {boolean} patched Whether to indent as the variant does, where the two sides differ.
 * @param {string} printing What a comment says in place of a preset's own way of printing.
 */
export function excerpt(run, languages, patched, printing) {
  let lines = linesOf(run, languages, false).filter(({ shown }) => shown);
  if (!run.problem.hasProgram) {
    const first = lines.find(({ tag }) => tag.endsWith("done"));
    const comment = `${languages.code === "python" ? "#" : "//"} ${printing}`;
    lines = lines.filter((line) => line === first || !line.tag.endsWith("done"));
    if (first)
      Object.assign(first, { tag: "@done", sign: "", text: first.text.replace(/\S.*/, comment) });
  }
  const margin = indentOf(lines.find(({ sign }) => !sign)?.text ?? "");
  return (
    lines
      // Python parts its functions by two blank lines, and the panel has room for one.
      .filter(({ text }, index) => text || lines[index - 1]?.text)
      .map((line) => ({
        tag: line.tag.slice(1),
        main: line.tag[0] === "@",
        sign: line.sign ?? "",
        depth: Math.max(0, indentOf(patched ? patchedText(line) : line.text) - margin) / INDENT,
        text: line.text.trim(),
      }))
  );
}

// A problem's program, as it is for one search.

import { findProblem } from "../catalogue.js";
import { repertoire } from "../repertoire.js";
import { spaceOf } from "../spaces/index.js";
import { filled, indentOf, readListing } from "./notation.js";
import { withPatch } from "./patch.js";

/** @import { Run } from "../engine/run.js" */
/** @import { Line } from "./notation.js" */

export const LANGUAGES = { java: "Java", python: "Python", cpp: "C++" };

/** @typedef {keyof typeof LANGUAGES} CodeLanguage */
/** The program's language, and that of its comments. @typedef {{ code: CodeLanguage, language: string }} Languages */

const INDENT = "    ";

/** Both sides of a variant's change. @param {Run} run @param {Languages} languages @param {boolean} whole */
function linesOf(run, { code, language }, whole) {
  const { base, variant } = run.problem;
  const texts = repertoire.listings?.[base][code] ?? [];
  const [source, ...patches] = texts.map((text) => text.replaceAll("\t", INDENT));
  const patch = patches[findProblem(base)?.variants.indexOf(variant) ?? -1];
  const lines = patch ? withPatch(readListing(source), patch) : readListing(source);
  return filled(lines, spaceOf(run.problem).listing?.slots(run, code, whole) ?? {}, language);
}

/** The variant's side of the change, as a program of its own. @param {Line[]} lines @returns {Line[]} */
const asPatched = (lines) =>
  lines
    .filter(({ sign }) => sign !== "-")
    .map((line) => ({ ...line, sign: "", text: line.text.slice(line.lifted ? INDENT.length : 0) }));

/** The lines of the whole program. @param {Run} run @param {Languages} languages */
export const programLines = (run, languages) => asPatched(linesOf(run, languages, true));

/** @param {Run} run @param {Languages} languages */
export const program = (run, languages) =>
  programLines(run, languages)
    .map(({ text }) => `${text}\n`)
    .join("");

/**
 * The lines of the search itself. `main` is whether an event with that tag marks the line.
 * @param {Run} run @param {Languages} languages
 * @param {boolean} patched Whether the variant's side of the change is the one that runs.
 * @param {string} printing What a comment says in place of a preset's own way of printing.
 */
export function excerpt(run, languages, patched, printing) {
  let lines = linesOf(run, languages, false).filter(({ shown }) => shown);
  // A search of another shape is hard to follow among the lines that it replaces.
  if (patched && lines.some(({ lifted }) => lifted)) lines = asPatched(lines);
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
        depth: Math.max(0, indentOf(line.text) - margin) / INDENT.length,
        text: line.text.trim(),
      }))
  );
}

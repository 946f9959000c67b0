// The programs that `scripts/listings.js` colours at build time.
import coloured from "../../build/listings.json";
import { withPatch } from "./patch.js";

export const LANGUAGES = { java: "Java", python: "Python", cpp: "C++" };

/** @typedef {keyof typeof LANGUAGES} CodeLanguage */
/** @typedef {Omit<import("./patch.js").Line, "text"> & { tokens: { ink: string, text: string }[] }} Coloured */

/** @type {{ listings: Record<CodeLanguage, Record<string, Coloured[]>>, patches: Record<CodeLanguage, Record<string, Coloured[][]>> }} */
const { listings, patches } = coloured;

/** @param {Coloured[]} lines */
const withText = (lines) =>
  lines.map((line) => ({ ...line, text: line.tokens.map(({ text }) => text).join("") }));

/** @param {string} problem @param {CodeLanguage} language @param {string} [variant] */
function linesOf(problem, language, variant) {
  const hunks = variant ? patches[language][`${problem} ${variant}`] : [];
  return withPatch(withText(listings[language][problem]), hunks.map(withText));
}

/** The whole program, with its comments in one language. @param {string} problem @param {CodeLanguage} language @param {string} spoken @param {string} [variant] */
export function program(problem, language, spoken, variant) {
  const lines = linesOf(problem, language, variant)
    .filter(({ sign }) => sign !== "-")
    .map(({ text }) => text.replace(/(\/\/|#) (.*) \| (.*)/, spoken === "ko" ? "$1 $3" : "$1 $2"));
  return `${lines.join("\n")}\n`;
}

/** The lines of the search itself. `main` is whether an event with that tag marks the line. @param {string} problem @param {CodeLanguage} language @param {string} [variant] */
export function excerpt(problem, language, variant) {
  const lines = linesOf(problem, language, variant).filter(({ shown }) => shown);
  const indentOf = (/** @type {string} */ text) => Math.max(0, text.search(/\S/));
  const margin = indentOf(lines.find(({ sign }) => !sign)?.text ?? "");
  return lines.map(({ text, tag, sign = "", tokens }) => ({
    tag: tag.slice(1),
    main: tag[0] === "@",
    sign,
    depth: Math.max(0, indentOf(text) - margin) / 4,
    tokens,
  }));
}

// Unpacks the programs that `scripts/listings.js` packs at build time.
import packed from "../../build/listings.json";
import { INK, withPatch } from "./patch.js";

export const LANGUAGES = { java: "Java", python: "Python", cpp: "C++" };

/** @typedef {keyof typeof LANGUAGES} CodeLanguage */

const INKS = ["keyword", "literal", "call", ""];
const BEFORE_INK = new RegExp(`(?=${INK.source})`);
/** By problem or variant, and language. @type {Record<string, Record<string, string>>} */
const SOURCES = packed;

/** @param {string} line */
function unpack(line) {
  const [text, tag, sign] = line.split("\t");
  return { text, tag: tag ?? "", shown: tag !== undefined, sign };
}

/** @param {string} problem @param {CodeLanguage} language @param {string} [variant] */
function linesOf(problem, language, variant) {
  const hunks = variant ? SOURCES[variant][language].split("\n\n") : [];
  const linesIn = (/** @type {string} */ text) => text.split("\n").map(unpack);
  return withPatch(linesIn(SOURCES[problem][language]), hunks.map(linesIn));
}

/** The whole program, with its comments in one language. @param {string} problem @param {CodeLanguage} language @param {string} spoken @param {string} [variant] */
export function program(problem, language, spoken, variant) {
  const lines = linesOf(problem, language, variant)
    .filter(({ sign }) => sign !== "-")
    .map(({ text }) =>
      text.replace(INK, "").replace(/(\/\/|#) (.*) \| (.*)/, spoken === "ko" ? "$1 $3" : "$1 $2"),
    );
  return `${lines.join("\n")}\n`;
}

/** The lines of the search itself. `main` is whether an event with that tag marks the line. @param {string} problem @param {CodeLanguage} language @param {string} [variant] */
export function excerpt(problem, language, variant) {
  const lines = linesOf(problem, language, variant).filter(({ shown }) => shown);
  const indentOf = (/** @type {string} */ text) => Math.max(0, text.replace(INK, "").search(/\S/));
  const margin = indentOf(lines.find(({ sign }) => !sign)?.text ?? "");
  return lines.map(({ text, tag, sign = "" }) => ({
    tag: tag.slice(1),
    main: tag[0] === "@",
    sign,
    depth: Math.max(0, indentOf(text) - margin) / 4,
    tokens: text.split(BEFORE_INK).map((token) => ({
      ink: INKS[token.charCodeAt(0) - 1] ?? "",
      text: token.replace(INK, ""),
    })),
  }));
}

// Unpacks the programs that `scripts/listings.js` packs at build time.
import packed from "../../build/listings.json";

export const LANGUAGES = { java: "Java", python: "Python", cpp: "C++" };

/** @typedef {keyof typeof LANGUAGES} CodeLanguage */

const INKS = ["keyword", "literal", "call", ""];
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the colour marks
const [INK, BEFORE_INK] = [/[\x01-\x04]/g, /(?=[\x01-\x04])/];

/** @param {string} problem @param {CodeLanguage} language */
function linesOf(problem, language) {
  /** @type {Record<string, Record<string, string>>} */
  const listings = packed;
  return listings[problem][language].split("\n").map((line) => line.split("\t"));
}

/** The whole program, with its comments in one language. @param {string} problem @param {CodeLanguage} language @param {string} spoken */
export function program(problem, language, spoken) {
  const lines = linesOf(problem, language).map(([text]) =>
    text.replace(INK, "").replace(/(\/\/|#) (.*) \| (.*)/, spoken === "ko" ? "$1 $3" : "$1 $2"),
  );
  return `${lines.join("\n")}\n`;
}

/** The lines of the search itself. `main` is whether an event with that tag marks the line. @param {string} problem @param {CodeLanguage} language */
export function excerpt(problem, language) {
  const lines = linesOf(problem, language).filter((line) => line.length > 1);
  const indentOf = (/** @type {string} */ text) => Math.max(0, text.replace(INK, "").search(/\S/));
  const margin = indentOf(lines[0][0]);
  return lines.map(([text, tag]) => ({
    tag: tag.slice(1),
    main: tag[0] === "@",
    depth: Math.max(0, indentOf(text) - margin) / 4,
    tokens: text.split(BEFORE_INK).map((token) => ({
      ink: INKS[token.charCodeAt(0) - 1] ?? "",
      text: token.replace(INK, ""),
    })),
  }));
}

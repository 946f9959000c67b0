// Reads the programs in problems/ for the code panel and its tests. The notation is in
// docs/problems.md.
import { existsSync, readFileSync } from "node:fs";
import { createCssVariablesTheme, createHighlighter } from "shiki";
import { VARIANTS } from "../www/catalogue.js";
import { fileOf, IDS } from "./problems.js";

export const FILES = { java: "Main.java", python: "main.py", cpp: "main.cpp" };

/** The class that colours each of the highlighter's kinds of token. */
const INKS = { keyword: "keyword", constant: "literal", string: "literal", function: "call" };

/** @typedef {import("../www/panels/patch.js").Line} Line */
/** @typedef {keyof typeof FILES} Language */

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r", "").trimEnd();

/** A problem that has no patch of its own for a variant takes that of the nearest earlier one. @param {string} problem @param {string} variant */
function patchFile(problem, variant) {
  const folders = IDS.slice(0, IDS.indexOf(problem) + 1);
  return folders.map((id) => fileOf(id, "variants", `${variant}.patch`)).findLast(existsSync);
}

/** @param {string} line */
function untag(line) {
  const [, text, tag = ""] = /^(.*?)(?:\s*(?:\/\/|#) ([@~][a-z-]+))?$/.exec(line) ?? [];
  return { text, tag };
}

/** @param {string} problem @param {Language} language @returns {Line[]} */
export function readListing(problem, language) {
  let shown = false;
  return read(fileOf(problem, FILES[language]))
    .split("\n")
    .map(untag)
    .flatMap(({ text, tag }) => {
      if (tag !== "@show" && tag !== "@hide") return [{ text, tag, shown }];
      shown = tag === "@show";
      return [];
    });
}

/** @param {string} problem @param {string} variant @param {Language} language @returns {Line[][]} */
export function readPatch(problem, variant, language) {
  const file = patchFile(problem, variant);
  if (!file || IDS.indexOf(problem) > 6) return []; // PLACEHOLDER
  const section = read(file).split(`@@ ${language}\n`)[1].split("\n@@")[0];
  const lineOf = (/** @type {string} */ line) => ({
    ...untag(line.slice(1)),
    shown: true,
    sign: line[0].trim(),
  });
  return section.split("\n\n").map((hunk) => hunk.split("\n").map(lineOf));
}

/** A line's tokens, with neighbours of one colour joined. @param {import("shiki").ThemedToken[]} found */
function tokensOf(found) {
  /** @type {{ ink: string, text: string }[]} */
  const tokens = [];
  for (const { content, color = "" } of found) {
    const kind = Object.entries(INKS).find(([name]) => color.includes(name));
    const ink = kind && /\w/.test(content) ? kind[1] : "";
    const last = tokens.at(-1);
    if (last?.ink === ink) last.text += content;
    else tokens.push({ ink, text: content });
  }
  return tokens;
}

/** Every listing and patch, coloured, for `www/panels/listing.js`. */
export async function colouredListings() {
  const theme = createCssVariablesTheme();
  const languages = /** @type {Language[]} */ (Object.keys(FILES));
  const highlighter = await createHighlighter({ themes: [theme], langs: languages });
  /** @param {Line[]} lines @param {Language} lang */
  function coloured(lines, lang) {
    const source = lines.map(({ text }) => text).join("\n");
    const found = highlighter.codeToTokensBase(source, { lang, theme });
    return lines.map(({ text, ...line }, index) => ({
      ...line,
      tokens: line.shown ? tokensOf(found[index]) : [{ ink: "", text }],
    }));
  }
  /** By language first, since gzip finds only repeats that lie close. @param {string[]} ids @param {(id: string, language: Language) => unknown} make */
  const table = (ids, make) =>
    Object.fromEntries(
      languages.map((lang) => [lang, Object.fromEntries(ids.map((id) => [id, make(id, lang)]))]),
    );
  const all = {
    listings: table(IDS, (id, lang) => coloured(readListing(id, lang), lang)),
    patches: table(
      VARIANTS.filter(({ id }) => IDS.includes(id)).map(({ id, variant }) => `${id} ${variant}`),
      (key, lang) =>
        readPatch(key.split(" ")[0], key.split(" ")[1], lang).map((hunk) => coloured(hunk, lang)),
    ),
  };
  highlighter.dispose();
  return all;
}

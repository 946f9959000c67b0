// Reads the programs in problems/ for the code panel and its tests. The notation is in
// docs/problems.md.
import { existsSync, readFileSync } from "node:fs";
import { createCssVariablesTheme, createHighlighter } from "shiki";
import { PROBLEMS } from "../www/catalogue.js";
import { fileOf } from "./problems.js";

export const FILES = { java: "Main.java", python: "main.py", cpp: "main.cpp" };

/** What ships for a kind of token: a control character, which is smaller than any markup. */
const INKS = { keyword: "\x01", constant: "\x02", string: "\x02", function: "\x03" };
const PLAIN = "\x04";

/** @typedef {import("../www/panels/patch.js").Line} Line */
/** @typedef {keyof typeof FILES} Language */

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r", "").trimEnd();

/** A variant's patch is in the folder of one of the problems that share it. @param {string} variant */
function patchFile(variant) {
  const found = PROBLEMS.map(({ id }) => fileOf(id, "variants", `${variant}.patch`)).filter(
    existsSync,
  );
  if (found.length !== 1)
    throw new Error(`problems/ needs one ${variant}.patch, and has ${found.length}`);
  return found[0];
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

/** @param {string} variant @param {Language} language @returns {Line[][]} */
export function readPatch(variant, language) {
  const section = read(patchFile(variant)).split(`@@ ${language}\n`)[1].split("\n@@")[0];
  const lineOf = (/** @type {string} */ line) => ({
    ...untag(line.slice(1)),
    shown: true,
    sign: line[0].trim(),
  });
  return section.split("\n\n").map((hunk) => hunk.split("\n").map(lineOf));
}

/** Every listing and patch, coloured, in the form that `www/panels/listing.js` unpacks. */
export async function packListings() {
  const theme = createCssVariablesTheme();
  const languages = /** @type {Language[]} */ (Object.keys(FILES));
  const highlighter = await createHighlighter({ themes: [theme], langs: languages });
  /** @param {Line[]} lines @param {Language} lang */
  function pack(lines, lang) {
    const tokens = highlighter.codeToTokensBase(lines.map(({ text }) => text).join("\n"), {
      lang,
      theme,
    });
    const packed = lines.map(({ text, tag, shown, sign }, index) => {
      if (!shown) return text;
      let last = PLAIN;
      const coloured = tokens[index].map(({ content, color = "" }) => {
        const ink =
          (/\w/.test(content) &&
            Object.entries(INKS).find(([kind]) => color.includes(kind))?.[1]) ||
          PLAIN;
        const changed = ink !== last;
        last = ink;
        return changed ? ink + content : content;
      });
      return [coloured.join(""), tag, ...(sign ? [sign] : [])].join("\t");
    });
    return packed.join("\n");
  }
  /** @param {string} id @param {(language: Language) => string} source */
  const inEach = (id, source) => [
    id,
    Object.fromEntries(languages.map((lang) => [lang, source(lang)])),
  ];
  const all = [
    ...PROBLEMS.map(({ id }) => inEach(id, (lang) => pack(readListing(id, lang), lang))),
    ...PROBLEMS.flatMap(({ variants }) => variants).map((id) =>
      inEach(id, (lang) =>
        readPatch(id, lang)
          .map((hunk) => pack(hunk, lang))
          .join("\n\n"),
      ),
    ),
  ];
  highlighter.dispose();
  return Object.fromEntries(all);
}

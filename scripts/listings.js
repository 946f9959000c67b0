// Reads the programs in listings/ for the code panel and its tests. The notation is in
// docs/architecture.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createCssVariablesTheme, createHighlighter } from "shiki";
import { PROBLEMS } from "../www/catalogue.js";
import { root } from "./setup/shell.js";

export const FILES = { java: "Main.java", python: "main.py", cpp: "main.cpp" };

/** What ships for a kind of token: a control character, which is smaller than any markup. */
const INKS = { keyword: "\x01", constant: "\x02", string: "\x02", function: "\x03" };
const PLAIN = "\x04";

/** @typedef {{ text: string, tag: string, shown: boolean }} Line */

/** @param {string} problem @param {keyof typeof FILES} language @returns {Line[]} */
export function readListing(problem, language) {
  const source = readFileSync(join(root, "listings", problem, FILES[language]), "utf8");
  let shown = false;
  return source
    .trimEnd()
    .split(/\r?\n/)
    .flatMap((line) => {
      const [, text, tag = ""] = /^(.*?)(?:\s*(?:\/\/|#) ([@~][a-z-]+))?$/.exec(line) ?? [];
      if (tag !== "@show" && tag !== "@hide") return [{ text, tag, shown }];
      shown = tag === "@show";
      return [];
    });
}

/** Every listing, coloured, in the form that `www/panels/listing.js` unpacks. */
export async function packListings() {
  const theme = createCssVariablesTheme();
  const languages = /** @type {(keyof typeof FILES)[]} */ (Object.keys(FILES));
  const highlighter = await createHighlighter({ themes: [theme], langs: languages });
  /** @param {string} problem @param {keyof typeof FILES} lang */
  const pack = (problem, lang) => {
    const lines = readListing(problem, lang);
    const tokens = highlighter.codeToTokensBase(lines.map(({ text }) => text).join("\n"), {
      lang,
      theme,
    });
    const packed = lines.map(({ text, tag, shown }, index) => {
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
      return `${coloured.join("")}\t${tag}`;
    });
    return [lang, packed.join("\n")];
  };
  const all = PROBLEMS.map(({ id }) => [
    id,
    Object.fromEntries(languages.map((lang) => pack(id, lang))),
  ]);
  highlighter.dispose();
  return Object.fromEntries(all);
}

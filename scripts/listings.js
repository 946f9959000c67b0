// Gathers the programs in problems/ for the code panel. Their notation is in docs/problems.md.
import { existsSync, readFileSync } from "node:fs";
import { PROBLEMS } from "../www/catalogue.js";
import { fileOf, IDS } from "./problems.js";

export const FILES = { java: "Main.java", cpp: "main.cpp", python: "main.py" };

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r", "").trimEnd();

/**
 * One language's hunks, after those of any patch that this one names. A problem that has no patch
 * of its own by that name takes that of the nearest earlier one.
 * @param {string} problem @param {string} name @param {string} language @returns {string}
 */
function readPatch(problem, name, language) {
  const folders = IDS.slice(0, IDS.indexOf(problem) + 1);
  const file = folders.map((id) => fileOf(id, "variants", `${name}.patch`)).findLast(existsSync);
  if (!file) throw new Error(`${problem} has no ${name}.patch`);
  const patch = read(file);
  const own = patch.split(`@@ ${language}\n`)[1].split("\n@@")[0];
  const shared = /^@@ with (.*)/.exec(patch)?.[1];
  return shared ? `${readPatch(problem, shared, language)}\n\n${own}` : own;
}

/** Shorter lines let gzip, which looks back only 32 KB, find more repeats. @param {string} text */
const compact = (text) => text.replaceAll("    ", "\t").replace(/ +(?:\/\/|#)( [@~?])/g, "#$1");

/**
 * For `www/panels/listing.js`: by problem and language, the listing and then each variant's patch.
 * Problems of one space lie together, since their listings are much alike.
 */
export function gatherListings() {
  const problems = PROBLEMS.filter(({ id }) => IDS.includes(id));
  const entries = problems
    .sort((a, b) => a.space.localeCompare(b.space))
    .map(({ id, variants }) => {
      const byLanguage = Object.entries(FILES).map(([language, file]) => {
        const patches = variants.map((variant) => readPatch(id, variant, language));
        return [language, [read(fileOf(id, file)), ...patches].map(compact)];
      });
      return [id, Object.fromEntries(byLanguage)];
    });
  return Object.fromEntries(entries);
}

// Gathers the programs in problems/ for the code panel. Their notation is in docs/problems.md.
import { existsSync, readFileSync } from "node:fs";
import { PROBLEMS } from "../www/catalogue.js";
import { fileOf, IDS } from "./problems.js";

export const FILES = { java: "Main.java", python: "main.py", cpp: "main.cpp" };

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

/**
 * The texts of every listing and patch, for `www/panels/listing.js`. They go by language first,
 * since gzip finds only repeats that lie close.
 */
export function gatherListings() {
  const problems = PROBLEMS.filter(({ id }) => IDS.includes(id));
  const byLanguage = Object.entries(FILES).map(([language, file]) => {
    const texts = problems.flatMap(({ id, variants }) => [
      [id, read(fileOf(id, file))],
      ...variants.map((variant) => [`${id} ${variant}`, readPatch(id, variant, language)]),
    ]);
    return [language, Object.fromEntries(texts)];
  });
  return Object.fromEntries(byLanguage);
}

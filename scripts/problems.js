// Finds the folders in problems/, and gathers their parts into build/ for the page to import.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isPreset, PROBLEMS } from "../www/catalogue.js";
import { TEACHING_ORDER } from "../www/site/teaching-order.js";
import { root } from "./setup/shell.js";

/** A preset has no folder of its own. */
export const IDS = PROBLEMS.filter((problem) => !isPreset(problem)).map(({ id }) => id);

/** @param {string} id @param {string[]} path */
export const fileOf = (id, ...path) => join(root, "problems", id, ...path);

/** Refuses a problem with no folder, and a folder that would silently be left out. */
function checkFolders() {
  const folders = readdirSync(join(root, "problems"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  for (const id of new Set([...IDS, ...folders])) {
    if (!folders.includes(id)) throw new Error(`The folder problems/${id} is missing`);
    if (!IDS.includes(id)) throw new Error(`The engine has no problem for problems/${id}`);
  }
}

/** The lessons by problem, in teaching order. */
export function readLessons() {
  const ids = TEACHING_ORDER.map(({ id }) => id).filter((id) =>
    existsSync(fileOf(id, "lesson.json")),
  );
  return Object.fromEntries(
    ids.map((id) => [id, JSON.parse(readFileSync(fileOf(id, "lesson.json"), "utf8"))]),
  );
}

/** The source of a module that exports, by problem, what one script of each folder exports. @param {string} script @param {string} exported */
function indexOf(script, exported, ids = IDS) {
  const imports = ids.map(
    (id, index) => `import { ${exported} as p${index} } from "../problems/${id}/${script}";\n`,
  );
  const entries = ids.map((id, index) => `"${id}": p${index}`);
  return `${imports.join("")}\nexport default { ${entries.join(", ")} };\n`;
}

/** Each part has a module of its own, so that a bundle carries only the parts that it imports. */
export function gatherProblems() {
  checkFolders();
  /** @param {string} name @param {string} text */
  const write = (name, text) => writeFileSync(join(root, "build", name), text);
  for (const script of ["en.js", "ko.js", "site-en.js", "site-ko.js"])
    write(`words-${script}`, indexOf(script, "words"));
  // The site's first picture is of the first problem.
  for (const script of ["en.js", "ko.js"])
    write(`words-first-${script}`, indexOf(script, "words", IDS.slice(0, 1)));
  write("examples.js", indexOf("examples.js", "examples"));
  write("lessons.json", JSON.stringify(readLessons()));
}

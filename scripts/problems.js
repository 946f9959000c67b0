// Finds the folders in problems/, and gathers their parts into build/ for the page to import.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isPreset, PROBLEMS } from "../www/catalogue.js";
import { root } from "./setup/shell.js";

/** A preset has no folder of its own. */
export const IDS = PROBLEMS.filter((problem) => !isPreset(problem)).map(({ id }) => id);

/** @param {string} id @param {string[]} path */
export const fileOf = (id, ...path) => join(root, "problems", id, ...path);

/** @param {string} id @param {string} name */
const readOptionalJson = (id, name) =>
  existsSync(fileOf(id, name)) ? JSON.parse(readFileSync(fileOf(id, name), "utf8")) : undefined;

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

/** The lessons by problem. They follow the catalogue, unless one asks to come before another. */
export function readLessons() {
  const ids = IDS.filter((id) => existsSync(fileOf(id, "lesson.json")));
  for (const id of [...ids]) {
    const order = readOptionalJson(id, "lesson-order.json");
    if (!order) continue;
    ids.splice(ids.indexOf(id), 1);
    if (!ids.includes(order.before))
      throw new Error(`The lesson of ${id} is to come before ${order.before}, which has none`);
    ids.splice(ids.indexOf(order.before), 0, id);
  }
  return Object.fromEntries(ids.map((id) => [id, readOptionalJson(id, "lesson.json")]));
}

/** The source of a module that exports, by problem, what one script of each folder exports. @param {string} script @param {string} exported */
function indexOf(script, exported) {
  const imports = IDS.map(
    (id, index) => `import { ${exported} as p${index} } from "../problems/${id}/${script}";\n`,
  );
  const entries = IDS.map((id, index) => `"${id}": p${index}`);
  return `${imports.join("")}\nexport default { ${entries.join(", ")} };\n`;
}

/** Each part has a module of its own, so that a bundle carries only the parts that it imports. */
export function gatherProblems() {
  checkFolders();
  /** @param {string} name @param {string} text */
  const write = (name, text) => writeFileSync(join(root, "build", name), text);
  for (const script of ["en.js", "ko.js", "site-en.js", "site-ko.js"])
    write(`words-${script}`, indexOf(script, "words"));
  write("examples.js", indexOf("examples.js", "examples"));
  write("lessons.json", JSON.stringify(readLessons()));
}

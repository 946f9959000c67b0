import gathered from "../../../build/examples.js";
import { generateMaze } from "./generators.js";
import { textOf } from "./maze.js";

/** @import { Examples } from "../../../problems/types.js" */
/** @import { Problem } from "../../catalogue.js" */
/** @import { Words } from "../../locales/site.js" */
/** @import { Draft } from "../stored/drafts.js" */
/** @import { Recipe } from "./generators.js" */

/** By problem. @type {Record<string, Examples>} */
const EXAMPLES = gathered;

/** The id and the name of each example, for a menu. @param {Problem} problem @param {{ t: Words, language: "en" | "ko" }} reader @returns {[string, string][]} */
export const exampleNames = (problem, { t, language }) => [
  ["sample", t.exampleNames.sample],
  ...Object.entries(EXAMPLES[problem.id].named).map(
    ([id, { name }]) => /** @type {[string, string]} */ ([id, name[language]]),
  ),
  ["largest", t.exampleNames.largest],
];

/** @param {Problem} problem @param {Recipe} recipe @returns {Draft} */
export const draftOf = (problem, recipe) => ({
  text: textOf(generateMaze(recipe, problem.takesK === true), problem),
  recipe,
});

/** @param {Problem} problem @param {string} id @returns {Draft} */
export function example(problem, id) {
  const { named, largest } = EXAMPLES[problem.id];
  const input = id === "largest" ? largest : (named[id]?.input ?? problem.sample);
  return typeof input === "string" ? { text: input } : draftOf(problem, input);
}

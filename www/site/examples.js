import gathered from "../../build/examples.js";
import { siteSpaceOf } from "../spaces/site.js";

/** @import { Examples } from "../../problems/types.js" */
/** @import { Problem } from "../catalogue.js" */
/** @import { Words } from "../locales/site.js" */
/** @import { Draft } from "./stored/drafts.js" */

/** By problem. @type {Record<string, Examples>} */
const EXAMPLES = gathered;

/** The id and the name of each example, for a menu. @param {Problem} problem @param {{ t: Words, language: "en" | "ko" }} reader @returns {[string, string][]} */
export const exampleNames = (problem, { t, language }) => [
  ["sample", t.exampleNames.sample],
  ...Object.entries(EXAMPLES[problem.base].named).map(
    ([id, { name }]) => /** @type {[string, string]} */ ([id, name[language]]),
  ),
  ["largest", t.exampleNames.largest],
];

/** @param {Problem} problem @param {string} id @returns {Draft} */
export function example(problem, id) {
  const { named, largest } = EXAMPLES[problem.base];
  const input = id === "largest" ? largest : (named[id]?.input ?? problem.sample);
  if (typeof input === "string") return { text: input };
  const { fromRecipe } = siteSpaceOf(problem);
  if (!fromRecipe) throw new Error(`The example ${id} of ${problem.id} has to be a text`);
  return fromRecipe(problem, input);
}

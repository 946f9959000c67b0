import gathered from "../../build/examples.js";
import { isPreset } from "../catalogue.js";
import { siteSpaceOf } from "../spaces/site.js";

/** @import { Examples, ExampleSet } from "../../problems/types.js" */
/** @import { Problem } from "../catalogue.js" */
/** @import { Words } from "../locales/site.js" */
/** @import { Draft } from "./stored/drafts.js" */

/** By problem. @type {Record<string, Examples>} */
const EXAMPLES = gathered;

/** A preset has an input form of its own, so it inherits none. @param {Problem} problem @returns {ExampleSet} */
const examplesOf = (problem) =>
  isPreset(problem) ? (EXAMPLES[problem.base].presets?.[problem.id] ?? {}) : EXAMPLES[problem.id];

/** @param {Problem} problem */
export const hasLargest = (problem) => examplesOf(problem).largest !== undefined;

/** In the order of the menu. @param {Problem} problem */
export const exampleIds = (problem) => [
  "sample",
  ...Object.keys(examplesOf(problem).named ?? {}),
  ...(hasLargest(problem) ? ["largest"] : []),
];

/** The id and the name of each example, for a menu. @param {Problem} problem @param {{ t: Words, language: "en" | "ko" }} reader @returns {[string, string][]} */
export function exampleNames(problem, { t, language }) {
  /** @type {Record<string, string>} */
  const usual = t.exampleNames;
  const { named } = examplesOf(problem);
  return exampleIds(problem).map((id) => [id, named?.[id]?.name[language] ?? usual[id]]);
}

/** @param {Problem} problem @param {string} id @returns {Draft} */
export function example(problem, id) {
  const { named, largest } = examplesOf(problem);
  const input = (id === "largest" ? largest : named?.[id]?.input) ?? problem.sample;
  const options = named?.[id]?.options;
  if (typeof input === "string") return { text: input, ...options };
  const { fromRecipe } = siteSpaceOf(problem);
  if (!fromRecipe) throw new Error(`The example ${id} of ${problem.id} has to be a text`);
  return { ...fromRecipe(problem, input), ...options };
}

// The `graph` parameter of a link: a recipe, or a packed text. It is described in docs/links.md.
import { readCases } from "../../engine/request.js";
import { draftOf, MOST_EXTRA, MOST_GENERATED, SHAPES } from "./generators.js";
import { packText, unpackText } from "./packed-text.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { LinkForm } from "../site-types.js" */
/** @import { GraphRecipe } from "./generators.js" */

const VERSION = 1;

/** A recipe stays with a text that has since been edited. @param {Problem} problem @param {GraphRecipe} recipe @param {string} input */
function makes(problem, recipe, input) {
  const { text } = draftOf(problem, recipe);
  return text === input || readCases({ problem: problem.id, input: text })[0].text === input;
}

/** @param {string} kind @param {string[]} numbers @returns {GraphRecipe | null} */
function recipeFrom(kind, numbers) {
  const [vertices, extra, seed] = numbers.map(Number);
  const isWhole = numbers.length === 4 && numbers[3] === "z";
  const fits = vertices >= 1 && vertices <= MOST_GENERATED && extra <= MOST_EXTRA;
  if (!isWhole || !fits || !numbers.slice(0, 3).every((digits) => /^\d{1,9}$/.test(digits)))
    return null;
  const known = /** @type {GraphRecipe["kind"]} */ (kind);
  return Object.hasOwn(SHAPES, kind) ? { kind: known, vertices, extra, seed } : null;
}

/** @type {LinkForm<GraphRecipe>} */
export const linkForm = {
  parameter: "graph",
  pack(input, recipe, most, problem) {
    // The last mark shows that the seed has not been cut short.
    if (recipe && makes(problem, recipe, input))
      return [VERSION, recipe.kind, recipe.vertices, recipe.extra, recipe.seed, "z"].join(".");
    const packed = packText(input, most - 8);
    return packed && `${VERSION}.text.${packed}`;
  },
  unpack(packed, problem) {
    const [version, kind, ...rest] = packed.split(".");
    if (Number(version) !== VERSION) return Number(version) > VERSION ? "newer" : "damaged";
    const recipe = recipeFrom(kind, rest);
    if (recipe) return draftOf(problem, recipe);
    const text = kind === "text" && rest.length === 2 && unpackText(rest[0], rest[1]);
    return text ? { text } : "damaged";
  },
};

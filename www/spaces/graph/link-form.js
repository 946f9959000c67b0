// The `graph` parameter of a link: a recipe, or a packed text. It is described in docs/links.md.

import { checksum } from "../../checksum.js";
import { readCases } from "../../engine/request.js";
import { draftOf, MOST_EXTRA, MOST_GENERATED, SHAPES } from "./generators.js";
import { packText, unpackText } from "./packed-text.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { LinkForm } from "../site-types.js" */
/** @import { GraphRecipe } from "./generators.js" */

const VERSION = 1;
/** The characters around a packed text. */
const FRAME = 12;

/** A recipe stays with a text that has since been edited. @param {Problem} problem @param {GraphRecipe} recipe @param {string} input */
function makes(problem, recipe, input) {
  const { text } = draftOf(problem, recipe);
  return text === input || readCases({ problem: problem.id, input: text })[0].text === input;
}

/** @param {string} kind @param {string[]} fields @returns {GraphRecipe | null} */
function recipeFrom(kind, fields) {
  const [vertices, extra, seed] = fields.map(Number);
  const areNumbers = fields.length === 3 && fields.every((digits) => /^\d{1,9}$/.test(digits));
  const fits = vertices >= 1 && vertices <= MOST_GENERATED && extra <= MOST_EXTRA;
  if (!areNumbers || !fits || !Object.hasOwn(SHAPES, kind)) return null;
  return { kind: /** @type {GraphRecipe["kind"]} */ (kind), vertices, extra, seed };
}

/** @type {LinkForm<GraphRecipe>} */
export const linkForm = {
  parameter: "graph",
  pack(input, recipe, most, problem) {
    const body =
      recipe && makes(problem, recipe, input)
        ? [recipe.kind, recipe.vertices, recipe.extra, recipe.seed]
        : ["text", packText(input, most - FRAME)];
    const text = [VERSION, ...body].join(".");
    return body[1] === null ? null : `${text}.${checksum(text)}`;
  },
  unpack(packed, problem) {
    const [version, kind, ...fields] = packed.split(".");
    if (Number(version) !== VERSION) return Number(version) > VERSION ? "newer" : "damaged";
    if (fields.pop() !== checksum(packed.slice(0, packed.lastIndexOf(".")))) return "damaged";
    const recipe = recipeFrom(kind, fields);
    if (recipe) return draftOf(problem, recipe);
    const text = kind === "text" && unpackText(fields.join("."));
    return text ? { text } : "damaged";
  },
};

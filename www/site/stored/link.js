// The site's state as a fragment, under the element's attribute names. See docs/links.md.

import { findProblem, PROBLEMS } from "../../catalogue.js";
import { SEARCH_OPTIONS } from "../../engine/options.js";
import { mazeOf, textOf } from "../cases/maze.js";
import { meantParameters, withSafeEnd } from "./link-repair.js";
import { packMaze, unpackMaze } from "./packed-maze.js";

/** Past this, chat programs and blog editors cut links short. */
export const LONGEST_PACKED = 8000;
const LONGEST_READABLE = 300;

/** How the search runs and looks: these outlast a change of input. */
const SETTINGS = [...SEARCH_OPTIONS, "lang", "theme", "code"];
/** What to show of one trace. */
export const FIGURE = ["step", "from", "to", "autoplay", "loop", "speed", "panels"];

/** @typedef {keyof import("../../locales/site.js").SiteStrings["linkFaults"]} Fault */

/**
 * The parameter that carries an input in the judge's form, or null if it is too large for a link.
 * @param {string} input @param {import("../cases/generators.js").Recipe} [recipe]
 * @returns {Record<string, string> | null}
 */
export function inputParameter(input, recipe) {
  if (input.length <= LONGEST_READABLE) return { input };
  // Without a recipe it takes a character for six cells, which spares reading the largest.
  if (!recipe && input.length > 13 * LONGEST_PACKED) return null;
  const maze = packMaze(mazeOf(input), recipe, LONGEST_PACKED);
  return maze ? { maze } : null;
}

/** Empty values are left out. @param {Record<string, string | number | null | undefined>} parameters */
export function fragmentOf(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== "" && value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `#${withSafeEnd(String(query))}`;
}

/** @param {string} fragment */
export function readLink(fragment) {
  const { parameters, endsInDoubt } = meantParameters(
    fragment,
    (given) => findProblem(given.get("problem"))?.view === "grid",
  );
  /** @param {string[]} names */
  const pick = (names) =>
    Object.fromEntries([...parameters].filter(([name]) => names.includes(name)));
  const problem = findProblem(parameters.get("problem"));
  const [input, packed] = [parameters.get("input"), parameters.get("maze")];
  const unpacked = packed === null ? null : unpackMaze(packed);
  const figure = pick(FIGURE);
  // In a link these are on whatever their value, which is not so for the element.
  for (const name of ["autoplay", "loop"]) if (name in figure) figure[name] = "1";
  const numbers = ["step", "from", "to", "speed"].map((name) => Number(figure[name] ?? 0));

  /** @type {Fault | null} */
  let fault = null;
  /** @type {import("./drafts.js").Draft | undefined} */
  let draft;
  if (parameters.has("problem") && !problem) fault = "problem";
  else if (typeof unpacked === "string") fault = unpacked;
  else if (unpacked)
    draft = { text: textOf(unpacked.maze, problem ?? PROBLEMS[0]), recipe: unpacked.recipe };
  else if (input !== null) draft = { text: input };
  else if (parameters.has("unlinked")) fault = "unlinked";
  // A step number means nothing on the reader's own input.
  else if (parameters.has("step")) draft = { text: (problem ?? PROBLEMS[0]).sample };
  if (endsInDoubt) fault ??= "strayDot";
  const understood = [...parameters.keys()].some((name) =>
    [...SETTINGS, ...FIGURE, "problem", "input", "maze", "mode", "lesson"].includes(name),
  );
  if (!numbers.every((number) => number >= 0) || (String(parameters) && !understood))
    fault ??= "damaged";
  return {
    problem,
    draft,
    fault,
    settings: pick(SETTINGS),
    figure: fault ? {} : figure,
    mode: parameters.get("mode"),
    lesson: parameters.get("lesson"),
    stop: Math.max(0, (Math.floor(Number(parameters.get("stop"))) || 0) - 1),
  };
}

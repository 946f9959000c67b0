// The site's state as a fragment, under the element's attribute names. See docs/links.md.

import { findProblem, PROBLEMS } from "../../catalogue.js";
import { changeDetector } from "../../changes.js";
import { optionsOf, SEARCH_OPTIONS } from "../../engine/options.js";
import { withoutSource } from "../../engine/recorded-data.js";
import { LINK_FORMS, siteSpaceOf } from "../../spaces/site.js";
import { inputOptionsOf, isInputOption, spelledOut } from "../input-options.js";
import { usedText } from "../part.js";
import { meantParameters, withSafeEnd } from "./link-repair.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Draft } from "./drafts.js" */

/** Past this, chat programs and blog editors cut links short. */
export const LONGEST_PACKED = 8000;
const LONGEST_READABLE = 300;

/** How the search runs and looks: these outlast a change of input, as its own options do not. */
const SETTINGS = [
  ...SEARCH_OPTIONS.filter((name) => !isInputOption(name)),
  "lang",
  "theme",
  "code",
  "show",
];
/** What to show of one trace. */
export const FIGURE = [
  "step",
  "from",
  "to",
  "autoplay",
  "loop",
  "speed",
  "unit",
  "panels",
  "levels",
  "bare",
  "caption",
];

/** @typedef {keyof import("../../locales/site.js").SiteStrings["linkFaults"]} Fault */

/**
 * The parameter that carries an input in the judge's form, or null if it is too large for a link.
 * @param {Problem} problem @param {string} input @param {Draft["recipe"]} [recipe]
 * @returns {Record<string, string> | null}
 */
export function inputParameter(problem, input, recipe) {
  if (input.length <= LONGEST_READABLE) return { input };
  const form = siteSpaceOf(problem).linkForm;
  const packed = form?.pack(input, recipe, LONGEST_PACKED, problem);
  return form && packed ? { [form.parameter]: packed } : null;
}

/** Packing a large maze is slow, so the last one is kept. */
const inputChanged = changeDetector();
/** @type {Record<string, string> | null} */
let packed = null;

/** What is on screen, as link parameters. `unlinked` stands for an input or a recorded run that is too large. A program's source is left out, since the user has not asked to share it. @param {Workspace} workspace @returns {Record<string, string | number>} */
export function linkParameters({ activity, shown, problem, drafts }) {
  if (activity.kind === "lesson")
    return { lesson: activity.source, stop: activity.stop ? activity.stop + 1 : "" };
  const { input, problem: _, ...options } = shown;
  if (inputChanged(input)) packed = inputParameter(problem, input, drafts.present.recipe);
  const parameters = { problem: problem.name, ...(packed ?? { unlinked: "1" }), ...options };
  const recorded = packed ? withoutSource(options.recorded) : "";
  if (recorded.length > LONGEST_PACKED) return { ...parameters, recorded: "", unlinked: "run" };
  return { ...parameters, recorded };
}

/**
 * The same for the address bar, which follows the box. While the box's input is refused, the
 * picture is of another, so the address has the text and options as they were typed.
 * @param {Workspace} workspace @returns {Record<string, string | number>}
 */
export function addressParameters(workspace) {
  const { activity, problem, draft, settings, reading } = workspace;
  if (activity.kind === "lesson" || reading.chosenCase) return linkParameters(workspace);
  const input = usedText(draft);
  if (!input) return { problem: problem.name };
  return {
    problem: problem.name,
    ...(input.length <= LONGEST_READABLE ? { input } : { unlinked: "1" }),
    ...optionsOf({ ...settings, ...spelledOut(draft), recorded: "" }),
  };
}

/** Empty values are left out. @param {Record<string, string | number | null | undefined>} parameters */
export function fragmentOf(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== "" && value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `#${withSafeEnd(String(query))}`;
}

/** @param {string} fragment */
export function readLink(fragment) {
  const { parameters, endsInDoubt } = meantParameters(fragment, (given) => {
    const problem = findProblem(given.get("problem"));
    return Boolean(problem && siteSpaceOf(problem).mayEndInDot);
  });
  /** @param {string[]} names */
  const pick = (names) =>
    Object.fromEntries([...parameters].filter(([name]) => names.includes(name)));
  if (parameters.get("show") === "") parameters.set("show", "none");
  const problem = findProblem(parameters.get("problem"));
  const input = parameters.get("input");
  const form = LINK_FORMS.find(({ parameter }) => parameters.has(parameter));
  const unpacked = form?.unpack(parameters.get(form.parameter) ?? "", problem ?? PROBLEMS[0]);
  const figure = pick(FIGURE);
  // In a link these are on whatever their value, which is not so for the element.
  for (const name of ["autoplay", "loop", "levels", "bare"]) if (name in figure) figure[name] = "1";
  const options = inputOptionsOf({
    ...Object.fromEntries(parameters),
    directed: (parameters.get("directed") ?? "false") === "false" ? "" : "1",
  });
  const numbers = ["step", "from", "to", "speed"].map((name) => Number(figure[name] ?? 0));

  /** @type {Fault | null} */
  let fault = null;
  /** @type {Draft | undefined} */
  let draft;
  if (parameters.has("problem") && !problem) fault = "problem";
  else if (typeof unpacked === "string") fault = unpacked;
  else if (unpacked) draft = { ...unpacked, ...options, legend: undefined };
  else if (input !== null) draft = { text: input, ...options };
  else if (parameters.has("unlinked")) fault = "unlinked";
  // A step number or a start means nothing on the reader's own input.
  else if (parameters.has("step") || parameters.has("recorded") || Object.keys(options).length)
    draft = { text: (problem ?? PROBLEMS[0]).sample, ...options };
  if (parameters.get("unlinked") === "run") fault ??= "unlinkedRun";
  if (endsInDoubt) fault ??= "strayDot";
  const known = [...SETTINGS, ...FIGURE, "problem", "input", form?.parameter, "mode", "lesson"];
  const understood = [...parameters.keys()].some((name) => known.includes(name));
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

// What a grid's symbols mean: asking the user, and showing the legend that is in force.
import { h, linkButton } from "../../dom.js";
import { choice } from "../fields.js";
import { optionAtFault } from "./faults.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { InputError } from "../../engine/errors.js" */
/** @import { Words } from "../../locales/site.js" */
/** @import { Workspace } from "../workspace.js" */

/** @typedef {Record<string, keyof Words["symbols"]["meanings"]>} Meanings */

const INVERTED = "1=open 0=wall";

/** @type {Meanings} */
const OF_A_MAZE = { wall: "wall", open: "open", start: "start", goal: "goal" };
/**
 * By what a grid holds: each meaning as a legend writes it, and the word that the user reads. The
 * first two are those of a wall and of an open cell.
 * @type {Partial<Record<string, Meanings>>}
 */
const MEANINGS = {
  sources: { wall: "wall", open: "open", start: "source" },
  land: { land: "land", water: "water" },
  "runner-and-fires": { wall: "wall", open: "open", start: "runner", fire: "fire" },
};

/** @param {Problem} problem */
const meaningsOf = ({ content }) => MEANINGS[content ?? ""] ?? OF_A_MAZE;

/** A legend that suits a problem, for an empty field to show. @param {Problem} problem */
export function exampleLegend(problem) {
  const [solid, open] = Object.keys(meaningsOf(problem));
  return `1=${open} 0=${solid}`;
}

/** A menu for each unknown symbol. Nothing is read until the user confirms them. @param {Workspace} workspace @param {string[]} symbols @param {string} suggested The present legend, and then an entry for each symbol. */
function meaningsForm(workspace, symbols, suggested) {
  const words = workspace.t.symbols;
  const meanings = meaningsOf(workspace.problem);
  const names = Object.keys(meanings);
  const entries = suggested.split(" ");
  const menus = entries.splice(-symbols.length).map((entry, index) => {
    const guess = entry.split("=").at(-1) ?? "";
    return choice(
      `symbol-${index}`,
      names.map((name) => [name, words.meanings[meanings[name]]]),
      names.includes(guess) ? guess : names[Number(guess === "open")],
      () => {},
    );
  });
  const labels = symbols.map((symbol, index) =>
    h("label", {}, h("code", {}, symbol === "space" ? words.space : symbol), menus[index]),
  );
  const form = h(
    "form",
    { class: "symbols", "aria-label": words.title },
    ...labels,
    h("button", { class: "primary" }, words.use),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const added = symbols.map((symbol, index) => `${symbol}=${menus[index].value}`);
    // A symbol may be given only once, so its new meaning replaces any that it had.
    const kept = entries.filter((entry) => !symbols.includes(entry.replace(/=\w+,?$/, "")));
    workspace.set("legend", [...kept, ...added].join(" "));
  };
  return form;
}

/** A way to give the legend that would mend an error, if one would. @param {Workspace} workspace @param {InputError} error */
export function offerLegend(workspace, { code, facts }) {
  const { t, draft, problem } = workspace;
  if (!problem.options.includes("legend")) return null;
  const { symbols, legend, text } = Object.fromEntries(facts ?? []);
  if (symbols) return meaningsForm(workspace, symbols.split(" "), legend);
  if (code === "unused-mark")
    return meaningsForm(workspace, [text], `${draft.legend ?? ""} ${text}=open`.trim());
  if (code !== "start-is-wall" || draft.legend) return null;
  return linkButton(t.symbols.invertDigits, () => workspace.set("legend", INVERTED));
}

/** A legend changes what a text means, so it is never out of sight. @param {Workspace} workspace */
export function aboutLegend(workspace) {
  const { t, draft, problem } = workspace;
  const isUsed = problem.options.includes("legend") && optionAtFault(workspace) !== "legend";
  if (!draft.legend || !isUsed) return [];
  return [
    h("span", {}, t.symbols.using(draft.legend)),
    linkButton(t.symbols.drop, () => workspace.set("legend", "")),
  ];
}

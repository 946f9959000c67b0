// The control of each option. It shows the option's value as a link writes it, and sets it.
import { h } from "../../dom.js";
import { choice } from "../fields.js";
import { exampleLegend } from "./symbols.js";

/** @import { Workspace } from "../workspace.js" */

/**
 * @typedef {object} Control
 * @property {(HTMLInputElement | HTMLSelectElement)[]} fields The label names the first.
 * @property {(value: string) => void} show
 */

/** @typedef {(workspace: Workspace, name: string) => Control} ControlMaker */

const OWN = "own";

/** It takes effect on Enter or on leaving it, since half a value is usually a wrong one. @param {Workspace} workspace @param {string} name @param {{ id?: string, placeholder?: string, title?: string }} attributes @returns {Control} */
function textControl(workspace, name, attributes) {
  const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
  const input = h("input", { id: name, type: "text", ...plain, ...attributes });
  input.onchange = () => workspace.set(name, input.value.trim());
  return { fields: [input], show: (value) => Object.assign(input, { value, defaultValue: value }) };
}

/** The first choice is the default, which is stored as nothing. @param {Workspace} workspace @param {string} name @param {Record<string, string>} labels @returns {Control} */
function menuControl(workspace, name, labels) {
  const [usual] = Object.keys(labels);
  const menu = choice(name, Object.entries(labels), usual, (value) =>
    workspace.set(name, value === usual ? "" : value),
  );
  return { fields: [menu], show: (value) => Object.assign(menu, { value: value || usual }) };
}

/** A field for any moves, behind a menu of the usual sets where the space has some. @type {ControlMaker} */
function moves(workspace, name) {
  const { t, problem } = workspace;
  const { moves: example, movesHint: title, moveSets } = t.options.spaces[problem.space];
  const own = textControl(workspace, name, { id: "own-moves", placeholder: example, title });
  if (!moveSets) return { ...own, show: (value) => own.show(value || problem.moves) };
  const [field] = own.fields;
  field.ariaLabel = t.options.ownMoves;
  const sets = Object.entries({ ...moveSets, [OWN]: t.options.ownMoves });
  const menu = choice(name, sets, problem.moves, (value) =>
    workspace.set(
      name,
      value === OWN ? field.value || (example ?? "") : value === problem.moves ? "" : value,
    ),
  );
  return {
    fields: [menu, field],
    show(value) {
      const isOwn = !Object.hasOwn(moveSets, value || problem.moves);
      menu.value = isOwn ? OWN : value || problem.moves;
      field.hidden = !isOwn;
      // The user's offsets wait in the hidden field while a usual set is tried.
      if (isOwn) own.show(value);
    },
  };
}

/** @type {ControlMaker} */
function flag(workspace, name) {
  const box = h("input", { id: name, type: "checkbox" });
  box.onchange = () => workspace.set(name, box.checked ? "1" : "");
  return { fields: [box], show: (value) => Object.assign(box, { checked: value !== "" }) };
}

/** @param {"start" | "goal"} end @returns {ControlMaker} */
const place = (end) => (workspace, name) => {
  const { t, problem } = workspace;
  return textControl(workspace, name, { placeholder: t.options.spaces[problem.space][end] });
};

/** In the order shown. @satisfies {Record<string, ControlMaker>} */
export const CONTROLS = {
  moves,
  start: place("start"),
  goal: place("goal"),
  directed: flag,
  order: (workspace, name) => menuControl(workspace, name, workspace.t.options.orders),
  format: (workspace, name) => menuControl(workspace, name, workspace.t.options.formats),
  legend: (workspace, name) =>
    textControl(workspace, name, {
      placeholder: workspace.t.options.example(exampleLegend(workspace.problem)),
    }),
};

// What the user chooses about a shared figure.
import { clamp } from "../../clamp.js";
import { h, options } from "../../dom.js";
import { BARE_PANELS } from "../../player/element.js";
import { spaceOf } from "../../spaces/index.js";
import { field } from "../fields.js";

/** @import { PlayerHandle } from "../../player/handle.js" */

/**
 * @typedef {object} Offer The choices that a form offers.
 * @property {string[]} panels Those that it has unless the user says otherwise.
 * @property {string[]} ignores The choices that it cannot obey, which are switched off.
 */

/** Width and height, for a phone's column, a blog's and a slide. */
const SIZES = ["640×520", "480×520", "800×560", "960×620"];
/** The boxes that are not panels. */
export const SWITCHES = ["loop", "bare", "editable"];

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player @param {number} length */
export function choices(workspace, player, length) {
  const { t } = workspace;
  const { playback } = player;
  /** @param {string} id @param {number} value */
  const stepField = (id, value) => h("input", { id, type: "number", min: 0, max: length, value });
  const [from, to] = [
    stepField("share-from", Math.min(playback.from, length)),
    stepField("share-to", Math.min(playback.to, length)),
  ];
  const theme = h("select", { id: "share-theme" }, ...options(Object.entries(t.themes)));
  theme.value = workspace.settings.theme in t.themes ? workspace.settings.theme : "auto";
  const size = h("select", { id: "share-size" }, ...options(SIZES.map((label) => [label, label])));
  if (player.comparison) size.value = SIZES[3];
  const pace = h(
    "select",
    { id: "share-pace" },
    ...options([
      [0.5, t.paces[0]],
      [1, t.paces[1]],
      [3, t.paces[2]],
    ]),
  );
  pace.value = "1";
  /** The boxes that the user has set, which stay so from form to form. @type {Map<string, boolean>} */
  const ticked = new Map();
  /** @param {string} name */
  function box(name) {
    const input = h("input", { type: "checkbox", id: `share-${name}`, value: name });
    input.oninput = () => ticked.set(name, input.checked);
    return input;
  }
  const panels = Object.keys(t.panels).map(box);
  const [repeat, bare, editable] = SWITCHES.map(box);
  const boxes = [...panels, repeat, bare, editable];
  /** @type {Record<string, string>} */
  const labels = { ...t.panels, ...t.figureSwitches };
  const checks = boxes.map((input) => h("label", {}, input, labels[input.value]));
  if (workspace.figure.bare) ticked.set("bare", true);
  const canBeEdited = Boolean(spaceOf(workspace.problem).grip) && !player.run?.recorded;

  return {
    element: h(
      "div",
      {},
      h("div", { class: "row" }, field(t.fromStep, from), field(t.toStep, to), field(t.pace, pace)),
      h("div", { class: "row" }, field(t.theme, theme), field(t.size, size)),
      h("div", { class: "checks", role: "group", "aria-label": t.panelsTitle }, ...checks),
    ),
    /** Switches off what a form cannot obey, and shows its own boxes. @param {Offer} form */
    offer({ panels: whole, ignores }) {
      const usual = ticked.get("bare") && !ignores.includes("bare") ? [BARE_PANELS] : whole;
      for (const [name, control] of Object.entries({ from, to, pace, size })) {
        control.disabled = ignores.includes(name);
      }
      for (const input of boxes) {
        input.disabled = ignores.includes(input.value) || (input === editable && !canBeEdited);
        const picked = input.disabled ? undefined : ticked.get(input.value);
        input.checked = picked ?? usual.includes(input.value);
      }
    },
    /** @param {number} step */
    read(step) {
      /** @param {HTMLInputElement} input @param {number} otherwise */
      const stepIn = ({ disabled, valueAsNumber }, otherwise) =>
        disabled || Number.isNaN(valueAsNumber) ? otherwise : Math.floor(valueAsNumber);
      const first = clamp(stepIn(from, 0), 0, length);
      const last = clamp(stepIn(to, length), first, length);
      const [width, height] = size.value.split("×").map(Number);
      return {
        from: first,
        to: last,
        step: clamp(step, first, last),
        width,
        height,
        panels: panels.filter(({ checked }) => checked).map(({ value }) => value),
        theme: theme.value,
        pace: pace.disabled ? 1 : Number(pace.value),
        loops: repeat.checked,
        bare: bare.checked,
        editable: editable.checked,
      };
    },
  };
}

/** @typedef {ReturnType<ReturnType<typeof choices>["read"]>} Chosen */

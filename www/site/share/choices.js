// What the user chooses about a shared figure.
import { clamp } from "../../clamp.js";
import { h, options } from "../../dom.js";
import { field } from "../fields.js";

/** @import { PlayerHandle } from "../../player/handle.js" */

/** Width and height, for a phone's column, a blog's and a slide. */
const SIZES = ["640×520", "480×520", "800×560", "960×620"];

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
  /** @param {string} name @param {boolean} checked */
  const box = (name, checked) =>
    h("input", { type: "checkbox", id: `share-${name}`, value: name, checked });
  const panels = Object.keys(t.panels).map((name, index) => box(name, index < 3));
  const repeat = box("loop", false);
  const checks = [...panels, repeat].map((input, index) =>
    h("label", {}, input, Object.values(t.panels)[index] ?? t.playsItself),
  );

  return {
    element: h(
      "div",
      {},
      h("div", { class: "row" }, field(t.fromStep, from), field(t.toStep, to), field(t.pace, pace)),
      h("div", { class: "row" }, field(t.theme, theme), field(t.size, size)),
      h("div", { class: "checks", role: "group", "aria-label": t.panelsTitle }, ...checks),
    ),
    /** A still picture has no use for the panels that only a live one has. @param {boolean} live */
    read(live) {
      for (const input of [...panels, repeat])
        input.disabled = !live && !["queue", "narration"].includes(input.value);
      const first = clamp(Math.floor(from.valueAsNumber) || 0, 0, length);
      const last = Number.isNaN(to.valueAsNumber)
        ? length
        : clamp(Math.floor(to.valueAsNumber), first, length);
      const [width, height] = size.value.split("×").map(Number);
      const shown = panels.filter(({ checked }) => checked).map(({ value }) => value);
      const step = clamp(playback.step, first, last);
      return {
        from: first,
        to: last,
        step,
        width,
        height,
        panels: shown,
        theme: theme.value,
        pace: Number(pace.value),
        loops: repeat.checked,
      };
    },
  };
}

/** @typedef {ReturnType<ReturnType<typeof choices>["read"]>} Chosen */

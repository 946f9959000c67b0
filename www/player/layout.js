// Which parts a player has, and where they go.
import { controls } from "./controls.js";
import { h, present } from "./dom.js";
import { legend } from "./legend.js";
import { queue } from "./queue.js";
import { stage, topBar } from "./stage.js";

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem} problem @param {string[]} panels */
export function buildParts(player, problem, panels) {
  const has = (/** @type {string} */ name) => panels.includes(name);
  const [picture, top] = [stage(player), topBar(player)];
  const below = present([
    legend(player, problem),
    has("queue") && queue(player, problem),
    has("controls") && controls(player, problem),
  ]);
  const main = h(
    "div",
    { class: "main" },
    ...[top, picture, ...below].map(({ element }) => element),
  );
  // The picture comes first, since it settles the camera that the top bar reports.
  return { elements: [main], parts: [picture, top, ...below] };
}

// Which parts a player has, and where they go.

import { h, present } from "../dom.js";
import { about } from "../panels/about.js";
import { arrays } from "../panels/arrays.js";
import { code } from "../panels/code.js";
import { inspector } from "../panels/inspector.js";
import { moments } from "../panels/moments.js";
import { narration } from "../panels/narration.js";
import { tabs } from "../panels/tabs.js";
import { controls } from "./controls.js";
import { footOf } from "./foot.js";
import { legend } from "./legend.js";
import { queue } from "./queue.js";
import { sideBySide } from "./side-by-side.js";
import { stage } from "./stage.js";
import { topBar } from "./top-bar.js";

/** @param {string} name @param {import("./parts.js").Part[]} parts */
const column = (name, parts) => h("div", { class: name }, ...parts.map(({ element }) => element));

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem[]} problems As the player runs it and, if it compares, as the rival does. */
export function buildParts(player, problems) {
  const { panels, bare } = player.look;
  const [problem, rival] = problems;
  const has = (/** @type {string} */ name) => panels.includes(name);
  const picture = rival ? sideBySide(player, problems, has("queue")) : stage(player);
  const top = bare ? [] : [topBar(player)];
  const below = present([
    legend(player, problem),
    has("queue") && !rival && queue(player, problem),
    has("narration") && narration(player),
  ]);
  const transport = has("controls") && !bare ? [controls(player, problem)] : [];
  const foot = footOf(player, has("controls") && bare);
  const side = present([
    has("inspector") &&
      tabs(player, "reasons", [
        ["about", about(player, problem)],
        ["why", inspector(player)],
        ["moments", moments(player, problem)],
      ]),
    (has("code") || has("arrays")) &&
      tabs(
        player,
        "program",
        present([
          has("code") && ["code", code(player, problem)],
          has("arrays") && ["arrays", arrays(player, problem)],
        ]),
      ),
  ]);
  return {
    elements: present([
      column(rival ? "main compares" : "main", [...top, picture, ...below, ...transport, foot]),
      side.length > 0 && column("side", side),
    ]),
    // The canvases come first: they measure themselves, which is free before any text changes.
    parts: [picture, ...transport, foot, ...top, ...below, ...side],
  };
}

// The last line of a figure: its caption and, in a bare one, what stands in for the bars.
import { h, setText } from "../dom.js";
import { totalsOf } from "../panels/story.js";
import { playButton } from "./play-button.js";
import { resetButton } from "./reset-button.js";

/** @param {import("./parts.js").Player} player @param {boolean} withPlay @returns {import("./parts.js").Part} */
export function footOf(player, withPlay) {
  const play = withPlay ? playButton(player) : null;
  const reset = player.look.bare ? resetButton(player) : null;
  const totals = h("span", { class: "totals" });
  return {
    element: h(
      "div",
      { class: "foot" },
      play?.element,
      player.caption,
      totals,
      reset?.element,
      reset && player.keysHint,
    ),
    render(frame) {
      const { run, at, shows, t } = frame;
      play?.render(frame);
      reset?.render(frame);
      const tells = player.look.bare && !player.comparison && shows("totals", false);
      setText(totals, tells ? totalsOf(run, at, t) : "");
    },
  };
}

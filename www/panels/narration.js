import { h, setText } from "../dom.js";
import { sentence } from "./story.js";

/** Events a second that a screen reader can keep up with. */
const SPEAKABLE = 0.5;

/** @param {import("../player/parts.js").Player} player @returns {import("../player/parts.js").Part} */
export function narration(player) {
  const { playback, t } = player;
  const words = h("p", { "aria-live": "polite", "aria-atomic": "true" });
  return {
    element: h("div", { class: "narration" }, words),
    render(frame) {
      words.setAttribute(
        "aria-live",
        playback.playing && playback.speed > SPEAKABLE ? "off" : "polite",
      );
      setText(
        words,
        frame.fast
          ? t.playingFast
          : (player.comparison?.explain(frame.at.step, t) ??
              player.comparison?.attributed(sentence(frame), t) ??
              sentence(frame)),
      );
    },
  };
}

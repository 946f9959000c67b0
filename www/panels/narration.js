import { wordsOf } from "../catalogue.js";
import { h, setText } from "../dom.js";
import { sentence } from "./story.js";

/** Only a live player can be played, so the invitation is no part of the first sentence. @param {import("../player/parts.js").Frame} frame */
const told = (frame) => sentence(frame) + (frame.at.event ? "" : ` ${frame.t.pressPlay}`);

/** Events a second that a screen reader can keep up with. */
const SPEAKABLE = 0.5;
/** A sentence that changes sooner than this only flickers. */
const READABLE_MS = 450;

/** @param {import("../player/parts.js").Player} player @returns {import("../player/parts.js").Part} */
export function narration(player) {
  const { playback, t } = player;
  const words = h("p", { "aria-live": "polite", "aria-atomic": "true" });

  /** @param {import("../player/parts.js").Frame} frame */
  function wordsFor(frame) {
    const { run, at, fast } = frame;
    const { beat } = playback;
    if (beat?.unit === "level" && at.value !== null)
      return t.playingLevels(wordsOf(run.problem, t).measure, at.value);
    if (beat?.unit === "visit" && beat.ms < READABLE_MS) return t.playingVisits;
    if (fast) return t.playingFast;
    const { comparison } = player;
    if (!comparison) return told(frame);
    const words = told(comparison.narratedSide(frame));
    return comparison.explain(at.step, t) ?? comparison.attributed(words, t);
  }

  return {
    element: h("div", { class: "narration", part: "narration" }, words),
    render(frame) {
      words.setAttribute(
        "aria-live",
        playback.playing && playback.speed > SPEAKABLE ? "off" : "polite",
      );
      setText(words, wordsFor(frame));
    },
  };
}

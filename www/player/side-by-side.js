// The parts of a player that compares two searches.

import { assign, button, h, setText } from "../dom.js";
import { answerOf } from "../panels/story.js";
import { queue } from "./queue.js";
import { stage } from "./stage.js";

/** @typedef {import("./parts.js").Part} Part */

/** One search: its name, answer and totals, over its picture and queue. @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem} problem @param {boolean} isRival @param {boolean} withQueue @param {{ rival?: boolean }} choice Which search the reader has asked for, where only one fits. @returns {Part} */
function side(player, problem, isRival, withQueue, choice) {
  const { t } = player;
  const [name, later, answer, totals] = [h("b"), h("small"), h("strong"), h("span")];
  const parts = [stage(player, isRival), ...(withQueue ? [queue(player, problem)] : [])];
  const pick = button("", () => {
    choice.rival = isRival;
    player.invalidate();
  });
  let isTab = false;
  const head = h("div", { class: "side-head" }, name, h("div", {}, later, answer, totals), pick);
  return {
    element: h(
      "div",
      { class: isRival ? "search rival" : "search" },
      head,
      ...parts.map(({ element }) => element),
    ),
    measure() {
      isTab = pick.offsetParent !== null;
      parts.at(-1)?.measure?.();
    },
    render(ownFrame) {
      const { comparison } = player;
      if (!comparison) return;
      const frame = isRival ? comparison.beside(ownFrame) : comparison.ownSide(ownFrame);
      const { run, at } = frame;
      setText(name, comparison.nameOf(run, t));
      const isShown = isRival === (choice.rival ?? comparison.studied === comparison.rival);
      if (isShown) comparison.narrated = isTab ? run : comparison.own;
      assign(pick, { "aria-label": name.textContent, "aria-pressed": String(isShown) });
      setText(later, run.complete && at.event?.kind !== "done" ? t.atTheEnd : "");
      setText(answer, run.complete ? answerOf(run, t) : "");
      const isUnjudged = run.recorded?.accepted === null;
      answer.className = comparison.isWrong(run) ? "wrong" : isUnjudged ? "neutral" : "";
      setText(totals, frame.shows("totals", !frame.bare) ? comparison.workOf(at, t, run) : "");
      for (const part of parts) part.render(frame);
    },
  };
}

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem[]} problems Own and rival. @param {boolean} withQueue @returns {Part} */
export function sideBySide(player, problems, withQueue) {
  const choice = {};
  const sides = problems.map((problem, index) =>
    side(player, problem, index === 1, withQueue, choice),
  );
  return {
    element: h("div", { class: "searches" }, ...sides.map(({ element }) => element)),
    measure() {
      for (const part of sides) part.measure?.();
    },
    render(frame) {
      for (const part of sides) part.render(frame);
    },
  };
}

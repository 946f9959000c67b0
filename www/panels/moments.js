// Live totals, each with buttons to the previous and the next event of its kind.

import { h, iconButton, present, setText } from "../dom.js";
import { grouped } from "../locales/format.js";

/** @typedef {keyof import("../locales/index.js").Strings["landmarks"]} Landmark */

/** @param {import("../player/parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("../player/parts.js").Part} */
export function moments({ t, playback }, problem) {
  /** @type {[Landmark, ("counts" | "sources" | "breaks" | "visits" | "pushes" | "skips")?][]} */
  const kinds = present([
    problem.secondArray === "count" && ["count", "counts"],
    problem.breaksWalls && ["break", "breaks"],
    problem.sweeps && ["start", "sources"],
    ["goal"],
    ["visit", "visits"],
    problem.frontier !== "calls" && ["push", "pushes"],
    !problem.isRecorded && ["skip", "skips"],
  ]);
  const rows = kinds.map(([landmark, total]) => {
    const name = t.landmarks[landmark];
    const buttons = [
      iconButton("back", t.previousOf(name), () => playback.jumpTo(landmark, false)),
      iconButton("forward", t.nextOf(name), () => playback.jumpTo(landmark, true)),
    ];
    const number = h("b");
    return {
      landmark,
      total,
      number,
      buttons,
      row: h("li", {}, h("span", {}, name), number, ...buttons),
    };
  });
  return {
    element: h("ul", { class: "moments" }, ...rows.map(({ row }) => row)),
    render({ run, at }) {
      for (const { landmark, total, number, buttons, row } of rows) {
        row.hidden = landmark === "goal" && run.goal === null;
        setText(number, total ? grouped(at[total]) : "");
        for (const [index, button] of buttons.entries()) {
          // Not `disabled`, which would drop the focus at the last one.
          button.ariaDisabled = String(run.find(landmark, at.step, index === 1) === null);
        }
      }
    },
  };
}

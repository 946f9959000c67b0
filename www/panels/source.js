// A recorded program's own source, with the line that made this step.
import { changeDetector } from "../changes.js";
import { clamp } from "../clamp.js";
import { h, setText } from "../dom.js";
import { itemText } from "../engine/recorded-run.js";
import { tokensOf } from "./colours.js";

/** @import { Step } from "../engine/recorded-data.js" */
/** @import { Part, Player } from "../player/parts.js" */

/** @param {Player} player @returns {Part} */
export function source({ t, playback }) {
  const listing = h("div", {
    class: "listing source",
    role: "group",
    tabindex: 0,
    "aria-label": t.recorded.name,
  });
  const footnote = h("div", { class: "footnote" });
  const values = h("div", { class: "values" });
  const runChanged = changeDetector();
  /** @type {Element | undefined} */
  let marked;

  /** @param {string} text @param {Step[]} steps */
  function build(text, steps) {
    const lines = new Set(steps.map(({ line }) => line));
    /** The next step that a line made, starting again from the top if need be. @param {number} number */
    function runTo(number) {
      const next = (/** @type {number} */ after) =>
        steps.findIndex(({ line }, index) => index >= after && line === number) + 1;
      playback.jump(next(playback.step) || next(0));
    }
    const rows = text
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line, index) => {
        const words = tokensOf(line.trim()).map(({ ink, text }) => h("span", { class: ink }, text));
        const onclick = () => runTo(index + 1);
        const row = lines.has(index + 1)
          ? h("button", { type: "button", title: t.runToLine, onclick }, ...words)
          : h("div", {}, ...words);
        row.dataset.line = `${index + 1}`;
        row.style.setProperty("--depth", `${line.replaceAll("\t", "    ").search(/\S|$/) / 4}`);
        return row;
      });
    listing.replaceChildren(...(text ? rows : []));
    setText(footnote, text ? "" : t.recorded.noSource);
  }

  return {
    element: h("div", { class: "code" }, listing, footnote, values),
    render({ run, at, fast }) {
      if (!run.recorded) return;
      const { source: text, steps, endLine } = run.recorded;
      if (runChanged(run.serial)) build(text, steps);
      const step = fast ? undefined : steps[at.step - 1];
      setText(values, step ? t.recorded.item(itemText(step.item)) : "");
      const line = at.step > steps.length ? endLine : step?.line;
      const row = line ? listing.children[line - 1] : undefined;
      if (row === marked) return;
      marked?.removeAttribute("aria-current");
      row?.setAttribute("aria-current", "step");
      marked = row;
      if (!(row instanceof HTMLElement)) return;
      return () => {
        const [top, height] = [row.offsetTop - listing.scrollTop, listing.clientHeight];
        // A line that is out of sight comes to the middle, among the lines that decided on it.
        if (top !== clamp(top, 26, height - 44)) listing.scrollTop += top - height / 2;
      };
    },
  };
}

// The live queue, deque or stack: both ends, and a count of what lies between.

import { changeDetector } from "../changes.js";
import { h, setText } from "../dom.js";
import { grouped } from "../locales/format.js";
import { spaceOf } from "../spaces/index.js";
import { shortened } from "../views/names.js";
import { widthOf } from "../views/pen.js";

const FONT_SIZE = 13;
const CHIP_PADDING = 15;
/** In ems. */
const LONGEST_LABEL = 12;

/** Punctuation is about half as wide as a digit. A letter is at most an em. @param {string} label */
function chipWidth(label) {
  const rest = label.replace(/[^ -@]/g, "");
  const ems = (widthOf(rest) + widthOf(rest.replace(/\W/g, ""))) / 2 + label.length - rest.length;
  return ems * FONT_SIZE + CHIP_PADDING;
}

/**
 * The labels that fit in `width` pixels. A null stands for those left out.
 * @param {Pick<import("./parts.js").Frame, "run" | "at">} frame @param {number} width
 * @returns {({ label: string, id: number } | { label: string, id: null })[]}
 */
export function frontierChips({ run, at }, width) {
  const { valuePrefix, shortestName } = spaceOf(run.problem);
  /** @param {number} first @param {number} count */
  const chips = (first, count) =>
    run.frontier(at, first, count).map(({ id, value }) => {
      const state = shortened(run.nameOfId(id), LONGEST_LABEL);
      // A deque is ordered by time, which is the point of 0-1 BFS.
      const label = run.problem.zeroOne ? `${state} · ${valuePrefix}${value}` : state;
      return { id, label, width: chipWidth(label) };
    });
  /** @param {{ width: number }[]} list */
  const fits = (list) => list.reduce((sum, chip) => sum + chip.width, 6) <= width;
  const most = Math.max(1, Math.ceil(width / chipWidth(shortestName)));
  const head = chips(0, Math.min(most, at.waiting));
  if (head.length === at.waiting && fits(head)) return head;

  const tail = chips(Math.max(0, at.waiting - most), most);
  const stack = ["stack", "lifo"].includes(run.problem.frontier);
  for (let shown = Math.min(most, at.waiting - 1); ; shown--) {
    const far = shown > 1 ? Math.max(1, Math.floor(shown / 4)) : 0;
    const [front, back] = stack ? [far, shown - far] : [shown - far, far];
    const label = `+${grouped(at.waiting - shown)}`;
    const gap = { id: null, label, width: chipWidth(label) };
    const list = [...head.slice(0, front), gap, ...tail.slice(tail.length - back)];
    if (shown <= 1 || fits(list)) return list;
  }
}

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("./parts.js").Part} */
export function queue({ t }, problem) {
  const [name, first, last] = t.frontiers[problem.frontier];
  const size = h("span", { class: "size" });
  const list = h("ol", { "aria-label": name });
  const end = (/** @type {string} */ label) => h("span", { class: "end" }, label);
  const changed = changeDetector();
  let width = 0;
  return {
    element: h(
      "div",
      { class: "queue", part: "queue" },
      h("span", { class: "name" }, name, size),
      end(first),
      list,
      end(last),
    ),
    measure() {
      width = list.clientWidth;
    },
    render(frame) {
      const { run, at, phase } = frame;
      const chips = frontierChips(frame, width);
      if (!changed(at.step, ...chips.map(({ label }) => label))) return;
      setText(size, grouped(at.waiting));
      const stack = problem.frontier === "stack";
      const { kind, end: side } = at.event ?? {};
      const pushed =
        side === "front" ? 0 : side || (stack && kind === "visit") ? chips.length - 1 : -1;
      const items = chips.map(({ id, label }, index) => {
        const marks = [id === null ? "gap" : stack && id === at.current ? "current" : "waiting"];
        if (stack && id !== null && at.recovered && run.known(at.step, id).onRoute)
          marks[0] = "route";
        if (index === pushed) marks.push("new", phase < 1 ? `from-${side ?? "back"}` : "");
        return h("li", { class: marks.join(" ") }, label);
      });
      list.classList.toggle(
        "shift",
        phase < 1 && kind === "visit" && !stack && problem.frontier !== "lifo",
      );
      list.replaceChildren(...(items.length ? items : [h("li", { class: "gap" }, t.empty)]));
    },
  };
}

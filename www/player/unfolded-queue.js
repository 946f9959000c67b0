// The whole queue, a page at a time, on a sheet that a fold opens.

import { changeDetector } from "../changes.js";
import { h, iconButton, setText, shapeButton } from "../dom.js";
import { chipsFrom } from "./queue-chips.js";

/** @import { Frame, Player } from "./parts.js" */

const PAGE = 60;
const CROSS = "M7 7l10 10M17 7L7 17";

/** @param {Player} player @param {string} name @param {(chip: import("./queue-chips.js").Chip, frame: Frame) => HTMLElement} itemOf @param {() => void} onClose */
export function unfoldedQueue(player, name, itemOf, onClose) {
  const { t } = player;
  let page = 0;
  const changed = changeDetector();
  const list = h("ol", { tabindex: 0, "aria-label": name });
  const range = h("span", { role: "status" });
  /** @param {() => number} to */
  const turn = (to) => () => {
    page = Math.max(0, to());
    list.scrollTop = 0;
    player.invalidate();
  };
  const pager = [
    iconButton(
      "first",
      t.fold.first,
      turn(() => 0),
    ),
    iconButton(
      "back",
      t.fold.previous,
      turn(() => page - 1),
    ),
    iconButton(
      "forward",
      t.fold.next,
      turn(() => page + 1),
    ),
    iconButton(
      "last",
      t.fold.last,
      turn(() => Number.POSITIVE_INFINITY),
    ),
  ];
  const element = h(
    "div",
    { class: "unfolded", hidden: true },
    h("div", {}, range, ...pager, shapeButton(CROSS, t.close, close)),
    list,
  );
  element.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };

  function close() {
    element.hidden = true;
    onClose();
    player.invalidate();
  }

  return {
    element,
    /** Opens at a place in the queue, or closes if it is open. @param {number} place */
    toggle(place) {
      if (!element.hidden) return close();
      element.hidden = false;
      turn(() => Math.floor(place / PAGE))();
      list.focus({ preventScroll: true });
    },
    /** @param {Frame} frame */
    render(frame) {
      if (element.hidden) return;
      const { run, at, ringed } = frame;
      page = Math.min(page, Math.max(0, Math.ceil(at.waiting / PAGE) - 1));
      if (!changed(run.serial, at.step, page, ...ringed)) return;
      const chips = chipsFrom(frame, page * PAGE, PAGE);
      list.replaceChildren(...chips.map((chip) => itemOf(chip, frame)));
      const part = t.fold.range(page * PAGE + 1, page * PAGE + chips.length, at.waiting);
      setText(range, at.waiting > PAGE ? part : name);
      for (const button of pager) button.hidden = at.waiting <= PAGE;
    },
  };
}

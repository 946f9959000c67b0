// The live queue, deque or stack, in one row.

import { changeDetector } from "../changes.js";
import { button, h, setText } from "../dom.js";
import { grouped } from "../locales/format.js";
import { emptyQueueOf, hasQueue } from "../panels/story.js";
import { frontierChips } from "./queue-chips.js";
import { unfoldedQueue } from "./unfolded-queue.js";

/** @import { Frame, Part, Player } from "./parts.js" */
/** @import { Chip } from "./queue-chips.js" */

/** @param {Chip} chip @param {Frame} frame */
function entry({ id, label }, { run, at, ringed }) {
  const isCall = run.problem.frontier === "calls" && id !== null;
  const onRoute = isCall && at.recovered && run.known(at.step, id).onRoute;
  const status = onRoute ? "route" : isCall && id === at.current ? "current" : "waiting";
  return h(
    "li",
    { class: id !== null && ringed.includes(id) ? `${status} ringed` : status },
    label,
  );
}

/** @param {Player} player @param {import("../catalogue.js").Problem} problem @returns {Part} */
export function queue(player, problem) {
  const { t } = player;
  const [name, first, last] = t.frontiers[problem.frontier];
  const size = h("span", { class: "size" });
  const list = h("ol", { "aria-label": name });
  const end = (/** @type {string} */ label) => h("span", { class: "end" }, label);
  const focusFold = () =>
    (list.querySelector("button") ?? player.element.querySelector("canvas"))?.focus({
      preventScroll: true,
    });
  const sheet = unfoldedQueue(player, name, entry, focusFold);
  const changed = changeDetector();
  let width = 0;

  /** @param {Chip} chip */
  const fold = ({ label, place }) =>
    h(
      "li",
      { class: "gap" },
      button(label, () => sheet.toggle(place), {
        title: t.fold.open,
        "aria-label": `${label}: ${t.fold.open}`,
        "aria-expanded": String(!sheet.element.hidden),
      }),
    );

  // A step replaces the buttons, so a press on one during play would never become a click.
  list.onpointerdown = ({ target }) => {
    if (/** @type {Element} */ (target).matches("button")) player.playback.pause();
  };

  return {
    element: h(
      "div",
      { class: "queue", part: "queue" },
      h("span", { class: "name" }, name, size),
      end(first),
      list,
      end(last),
      sheet.element,
    ),
    measure() {
      width = list.clientWidth;
    },
    render(frame) {
      const { at, phase, ringed, hurried } = frame;
      sheet.render(frame);
      // Finding a state in a long queue takes time that a hurried frame does not have.
      const kept = hurried ? [] : [...ringed, ...(player.presented.named ?? [])];
      // The sentence names what has just been queued.
      const queued = !hurried && at.event?.end && frame.run.idOf(at.event.state ?? []);
      if (typeof queued === "number") kept.push(queued);
      const chips = frontierChips(frame, width, kept);
      const labels = chips.map(({ label }) => label);
      if (!changed(at.step, sheet.element.hidden, `${ringed}`, ...labels)) return;
      setText(size, hasQueue(frame.run) ? grouped(at.waiting) : "");
      const stack = problem.frontier === "calls";
      const { kind, end: side } = at.event ?? {};
      const pushed =
        side === "front" ? 0 : side || (stack && kind === "visit") ? at.waiting - 1 : -1;
      const items = chips.map((chip) => {
        if (chip.id === null) return fold(chip);
        const item = entry(chip, frame);
        if (chip.place === pushed)
          item.className += phase < 1 ? ` new from-${side ?? "back"}` : " new";
        return item;
      });
      list.classList.toggle(
        "shift",
        phase < 1 && kind === "visit" && !stack && problem.frontier !== "stack",
      );
      const hadFocus = list.matches(":focus-within");
      list.replaceChildren(
        ...(items.length ? items : [h("li", { class: "gap" }, emptyQueueOf(frame.run, t))]),
      );
      if (hadFocus) focusFold();
    },
  };
}

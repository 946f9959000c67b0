import { PROBLEMS, wordsOf } from "../catalogue.js";
import { h } from "../dom.js";

/** Opens the sheet that explains the picture and lists the keys. @param {import("../player/parts.js").Player} player */
export function showShortcuts({ t, element, run }) {
  const rows = t.shortcuts.flatMap(([keys, meaning]) => [
    h("dt", {}, h("kbd", {}, keys)),
    h("dd", {}, meaning),
  ]);
  const close = h("button", { type: "button" }, t.close);
  const sheet = h(
    "dialog",
    { "aria-label": t.help, closedby: "any" },
    h("div", { class: "heading" }, h("b", {}, t.readingTitle), close),
    h("p", {}, `${wordsOf(run?.problem ?? PROBLEMS[0], t).reading} ${t.timelineHint}`),
    h("div", { class: "heading" }, h("b", {}, t.shortcutsTitle)),
    h("dl", {}, ...rows),
  );
  close.onclick = () => sheet.close();
  sheet.onclose = () => sheet.remove();
  element.append(sheet);
  sheet.showModal();
}

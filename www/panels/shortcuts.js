import { h } from "../player/dom.js";

/** Opens the sheet of keyboard shortcuts. @param {import("../player/parts.js").Player} player */
export function showShortcuts({ t, element }) {
  const rows = t.shortcuts.flatMap(([keys, meaning]) => [
    h("dt", {}, h("kbd", {}, keys)),
    h("dd", {}, meaning),
  ]);
  const close = h("button", { type: "button" }, t.close);
  const sheet = h(
    "dialog",
    { "aria-label": t.shortcutsTitle, closedby: "any" },
    h("div", { class: "heading" }, h("b", {}, t.shortcutsTitle), close),
    h("dl", {}, ...rows),
  );
  close.onclick = () => sheet.close();
  sheet.onclose = () => sheet.remove();
  element.append(sheet);
  sheet.showModal();
}

import { h } from "../dom.js";

/**
 * Opens a modal dialog, which leaves the page when it closes or the user navigates.
 * @param {string} id @param {string} title @param {string} closeLabel
 * @param {(closed: AbortSignal, close: () => void) => (Node | false)[]} content
 */
export function openDialog(id, title, closeLabel, content) {
  const closed = new AbortController();
  const dialog = h("dialog", { id, "aria-label": title });
  const close = () => dialog.close();
  const head = h(
    "div",
    { class: "dialog-head" },
    h("h2", {}, title),
    h("button", { onclick: close }, closeLabel),
  );
  dialog.append(h("div", {}, head, ...content(closed.signal, close)));
  addEventListener("popstate", close, { signal: closed.signal });
  dialog.addEventListener("close", () => {
    closed.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}

// Tells the user of an exception that nothing caught. The browser has logged it already.
import { h, shapeButton } from "../dom.js";
import { explained, sentenceFor } from "../engine/errors.js";
import { pickLanguage } from "../locales/index.js";
import { wordsIn } from "../locales/site.js";

const CROSS = "M6 6l12 12M18 6L6 18";

export function showExceptions() {
  const banner = h("div", { class: "exception", role: "alert" });
  /** @type {unknown} */
  let shown;

  /** @param {unknown} thrown */
  function show(thrown) {
    const language = pickLanguage(document.documentElement.lang);
    shown = thrown;
    banner.replaceChildren(
      h("p", { class: "fault" }, sentenceFor(explained(thrown), language)),
      shapeButton(CROSS, wordsIn(language).close, () => banner.remove()),
    );
    // Nothing outside a modal dialog can be reached.
    (document.querySelector("dialog[open]") ?? document.body).append(banner);
  }

  addEventListener("unhandledrejection", ({ reason }) => show(reason));
  addEventListener("error", ({ error, message, filename }) => {
    // With no `error` it is a browser's warning, or comes from a script of another origin. In a
    // page that was opened as a file or in a sandbox, our own scripts count as such.
    if (error != null || (window.origin === "null" && !filename)) show(error ?? message);
  });
  // A player shows its own.
  addEventListener("bfscope-error", ({ detail }) => detail.cause === shown && banner.remove());
}

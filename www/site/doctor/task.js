// A slow job's place in the dialog: its progress, a button that ends it, and then its result.

import { assign, h, present, setText } from "../../dom.js";
import { InputError, sentenceFor } from "../../engine/errors.js";

/** @typedef {(Node | string | false | null | undefined)[]} Content */
/** @typedef {(signal: AbortSignal, report: (words: string, fraction?: number) => void) => Promise<Content>} Job */

/** @param {import("./types.js").Desk} desk */
export function task({ workspace, t, closed }, endLabel = t.cancel) {
  const element = h("div", { class: "result", role: "status" });
  /** @type {AbortController | undefined} */
  let current;
  closed.addEventListener("abort", () => current?.abort());

  /** Replaces any job that is running here. @param {Content} content */
  function show(content) {
    current?.abort();
    current = undefined;
    element.replaceChildren(...present(content));
  }

  /** So does this. @param {Job} job */
  async function start(job) {
    const own = new AbortController();
    const bar = h("progress", { "aria-label": t.working });
    const words = h("p", { "aria-hidden": "true" });
    const end = h("button", { onclick: () => own.abort() }, endLabel);
    show([h("div", { class: "buttons" }, bar, end, words)]);
    current = own;
    const content = await job(own.signal, (text, fraction) => {
      setText(words, text);
      assign(bar, { value: fraction?.toFixed(2) });
    }).catch((error) => {
      if (error instanceof InputError)
        return [h("p", { class: "fault" }, sentenceFor(error, workspace.language))];
      if (current === own) show([]);
      throw error;
    });
    if (current === own) show(content);
  }

  return { element, start, show };
}

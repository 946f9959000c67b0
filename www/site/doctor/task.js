// A slow job's place in the dialog: its progress, its Cancel button, and then its result.

import { h, present, setText } from "../../dom.js";
import { InputError, sentenceFor } from "../../engine/errors.js";

/** @typedef {(Node | string | false | null)[]} Content */

/** @param {import("../workspace.js").Workspace} workspace @param {AbortSignal} closed */
export function task({ t, language }, closed) {
  const element = h("div", { class: "result", role: "status" });
  /** @type {AbortController | undefined} */
  let current;
  closed.addEventListener("abort", () => current?.abort());

  /** Replaces any job that is running here. @param {(signal: AbortSignal, report: (words: string) => void) => Promise<Content>} job */
  async function start(job) {
    current?.abort();
    const own = new AbortController();
    current = own;
    const words = h("span", { "aria-hidden": "true" });
    const cancel = h("button", { onclick: () => own.abort() }, t.cancel);
    element.replaceChildren(
      h("div", { class: "buttons" }, h("progress", { "aria-label": t.working }), words, cancel),
    );
    const content = await job(own.signal, (text) => setText(words, text)).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return [h("p", { class: "fault" }, sentenceFor(error, language))];
    });
    if (current === own) element.replaceChildren(...present(content));
  }

  return { element, start };
}

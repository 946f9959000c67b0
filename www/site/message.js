// What the page has to say about the input.
import { sentenceFor } from "../engine/errors.js";
import { h, setText } from "../player/dom.js";

/** @param {import("./workspace.js").Workspace} workspace */
export function message(workspace) {
  const element = h("p", { id: "message", role: "status" });
  return {
    element,
    render() {
      const { error, t, problem, settings } = workspace;
      const form = ["no-input", "missing-number"].includes(error?.code ?? "")
        ? t.expectedForm(t.forms[problem.id])
        : "";
      setText(element, error ? `${sentenceFor(error, settings.lang)} ${form}` : "");
    },
  };
}

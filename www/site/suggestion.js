// The offer to move a text to the problem that it suits.
import { findProblem, headingOf } from "../catalogue.js";
import { button } from "../dom.js";

/** A button that keeps the text, or null if the engine suggests no problem. @param {import("./workspace.js").Workspace} workspace */
export function offerProblem(workspace) {
  const { t, error } = workspace;
  const other = findProblem(error?.suits ?? null);
  if (!other) return null;
  const accept = () => {
    // The open box would cover the picture.
    document.getElementById("input")?.blur();
    workspace.moveTextTo(other);
  };
  const offer = button(t.switchTo(headingOf(other, t)), accept, { class: "primary" });
  // Safari gives a button no focus, so the open input box would close before the click.
  offer.onmousedown = (event) => event.preventDefault();
  return offer;
}

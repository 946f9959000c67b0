// The offer to move a text to the problem that it suits.
import { findProblem, headingOf } from "../catalogue.js";
import { button } from "../dom.js";
import { sentenceFor } from "../engine/errors.js";

/** @import { InputError } from "../engine/errors.js" */

/** These only guess at what a text is, which is known once it fits another problem. */
const GUESSES = ["no-input", "no-graph", "unexpected-grid"];

/** Why the input is refused, beginning with the problem that it fits. @param {import("./workspace.js").Workspace} workspace @param {InputError} error */
export function refusalOf({ t, language }, error) {
  const cause = sentenceFor({ ...error, suits: null }, language);
  const other = findProblem(error.suits);
  if (!other) return cause;
  const lead = t.fitsAnother(headingOf(other, t));
  return GUESSES.includes(error.code) ? lead : `${lead} ${cause}`;
}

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

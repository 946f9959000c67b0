// What the Share dialog hands to a form, and what the forms' controls have in common.
import { button } from "../../dom.js";

/** @import { Workspace } from "../workspace.js" */
/** @import { Chosen } from "./choices.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Attributes } from "./snippets.js" */

/**
 * @typedef {object} Order
 * @property {Workspace} workspace
 * @property {() => Chosen} chosen Its step follows the preview.
 * @property {() => Attributes} attributes All but the search's own.
 * @property {(listener: () => void) => void} onStep For when the user steps the preview.
 * @property {string} site
 * @property {() => Figure} figure
 * @property {AbortSignal} signal Fires when the choices change or the dialog closes.
 */

/** @param {Order} order @param {string} extension */
export const fileName = ({ workspace }, extension) =>
  `bfscope-${workspace.problem.name}.${extension}`;

/** @param {string} label @param {() => unknown} onclick */
export const primary = (label, onclick) => button(label, onclick, { class: "primary" });

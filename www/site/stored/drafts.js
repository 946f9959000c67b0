// One problem's input, with its undo history.
import { INPUT_OPTIONS } from "../input-options.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} DraftText
 * @property {string} text As the user gave it.
 * @property {[number, number]} [part] Where the part that is read starts and ends, if it is not all.
 * @property {number} [choice] Which of its cases is shown.
 * @property {import("../../spaces/site-types.js").AnyRecipe} [recipe] What it was generated from, before any edits.
 */

/** @typedef {DraftText & import("../input-options.js").InputOptions} Draft */

const MOST_UNDO_CHARACTERS = 40e6;
const MOST_UNDO_STEPS = 500;

/** @param {any} value @returns {value is Draft} */
export const isDraft = (value) => typeof value?.text === "string";

/** @param {Draft} a @param {Draft} b */
export const readAlike = (a, b) =>
  a.text === b.text &&
  String(a.part) === String(b.part) &&
  INPUT_OPTIONS.every((name) => (a[name] ?? "") === (b[name] ?? ""));

export class Drafts {
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** Whether storage refused the present draft. */
  unsaved = false;
  /** Whether the present draft is the user's, and not one that a link brought. */
  isOwn = true;
  /** The user's own draft, while one that a link brought shows in its place. @type {Draft | null} */
  #covered = null;
  #dirty = false;
  /** @type {unknown} */
  #gesture;
  #key;

  /** @param {import("../../catalogue.js").Problem} problem */
  constructor({ id, sample }) {
    this.#key = `input:${id}`;
    const saved = load(this.#key);
    /** @type {Draft} */
    this.present = isDraft(saved) ? saved : { text: sample };
    /** The last good draft that was not half typed. @type {Draft} */
    this.finished = { text: sample };
  }

  get covered() {
    return this.isOwn ? null : this.#covered;
  }

  /** Changes that share a `gesture`, such as one stroke, undo together. @param {Draft} draft @param {unknown} [gesture] */
  change(draft, gesture) {
    const changed = !readAlike(draft, this.present);
    if (changed && (gesture === undefined || gesture !== this.#gesture))
      this.past.push(this.present);
    if (changed) [this.future, this.#gesture] = [[], gesture];
    [this.present, this.isOwn, this.#dirty] = [draft, true, true];
    let characters = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > MOST_UNDO_STEPS || characters > MOST_UNDO_CHARACTERS) {
      characters -= this.past.shift()?.text.length ?? 0;
    }
  }

  /** Shows an input, leaving the saved one as it is until the user changes something. @param {Draft} draft */
  visit(draft, isOwn = this.isOwn && readAlike(draft, this.present)) {
    this.flush();
    if (this.isOwn) this.#covered = this.present;
    this.change(draft);
    [this.isOwn, this.#dirty] = [isOwn, false];
  }

  /** @param {boolean} forwards */
  travel(forwards) {
    const [from, to] = forwards ? [this.future, this.past] : [this.past, this.future];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.present);
    [this.present, this.#gesture, this.isOwn, this.#dirty] = [draft, undefined, true, true];
  }

  flush() {
    if (this.#dirty) this.unsaved = !save(this.#key, this.present);
    this.#dirty = false;
  }
}

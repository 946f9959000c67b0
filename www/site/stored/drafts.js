// One problem's input, with its undo history.
import { load, save } from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} text As the user gave it.
 * @property {number} [choice] Which of its cases is shown.
 * @property {import("../../spaces/grid/generators.js").Recipe} [recipe] What it was generated from, before any edits.
 */

const MOST_UNDO_CHARACTERS = 40e6;
const MOST_UNDO_STEPS = 500;

/** @param {any} value @returns {value is Draft} */
export const isDraft = (value) => typeof value?.text === "string";

export class Drafts {
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** Whether storage refused the present draft. */
  unsaved = false;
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
  }

  /** Changes that share a `gesture`, such as one stroke, undo together. @param {Draft} draft @param {unknown} [gesture] */
  change(draft, gesture) {
    const changed = draft.text !== this.present.text;
    if (changed && (gesture === undefined || gesture !== this.#gesture))
      this.past.push(this.present);
    if (changed) [this.future, this.#gesture] = [[], gesture];
    [this.present, this.#dirty] = [draft, true];
    let characters = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > MOST_UNDO_STEPS || characters > MOST_UNDO_CHARACTERS) {
      characters -= this.past.shift()?.text.length ?? 0;
    }
  }

  /** Shows a link's input, leaving the user's own saved until they change something. @param {Draft} draft */
  visit(draft) {
    this.flush();
    this.change(draft);
    this.#dirty = false;
  }

  /** @param {boolean} forwards */
  travel(forwards) {
    const [from, to] = forwards ? [this.future, this.past] : [this.past, this.future];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.present);
    [this.present, this.#gesture, this.#dirty] = [draft, undefined, true];
  }

  flush() {
    if (this.#dirty) this.unsaved = !save(this.#key, this.present);
    this.#dirty = false;
  }
}

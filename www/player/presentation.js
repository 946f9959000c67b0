// Temporary changes to how a player looks and behaves, as a lesson or the projector asks for them.

/** @import { Moment } from "../engine/run.js" */
/** @import { Palette } from "../views/palette.js" */
/** @import { Point } from "../views/scene.js" */
/** @import { Drag } from "./gestures.js" */

/**
 * Takes the picture's gestures and keys, to edit the input.
 * @typedef {object} Tool
 * @property {(point: Point) => Drag | null} grab
 * @property {(point: Point) => void} [tap]
 * @property {(key: string) => boolean} key Tells whether it had a use for the key.
 */

/**
 * Hides the answer, the totals and the caption while a question is open.
 * @typedef {object} Mask
 * @property {string} caption What is shown in the caption's place.
 * @property {boolean} [queue] Whether the queue is hidden too.
 * @property {boolean} [skippedMove] Whether a skipped move's cross is hidden too.
 */

/**
 * @typedef {object} Presentation
 * @property {{ from: number, to: number }} [range] The steps that the user can reach.
 * @property {number} [speed] Events a second.
 * @property {number[][]} [marks] States to ring, besides the selected one.
 * @property {number[]} [named] The numbers of states that must be in the picture and out of the queue's fold, though not ringed.
 * @property {number[]} [cursor] A state that is shown as selected, in place of the user's.
 * @property {Mask} [mask]
 * @property {(id: number) => void} [pick] Takes a tapped state, in place of selecting it.
 * @property {Tool} [tool]
 * @property {Record<"light" | "dark", Palette>} [palettes] Colours in place of each theme's.
 * @property {boolean} [guided] A card beside the player leads, so a small screen drops the controls.
 * @property {boolean} [projected] Larger captions, and no top bar.
 * @property {boolean} [scrolls] The page scrolls, so a narrow player puts its panels below the first screen.
 * @property {() => boolean} [ownsWheel] Whether the wheel zooms with no key held.
 */

/** The presentations in force. Nothing is overwritten, so they can be undone in any order. */
export class Presentations {
  /** @type {Set<Presentation>} */
  #all = new Set();
  /** @type {Readonly<Presentation>} */
  #combined = {};
  #changed;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#changed = onChange;
  }

  /** Each field as the latest presentation that has it gives it. */
  get combined() {
    return this.#combined;
  }

  /** Returns the function that undoes it. @param {Presentation} presentation */
  add(presentation) {
    const given = Object.entries(presentation).filter(([, value]) => value !== undefined);
    const own = Object.fromEntries(given);
    this.#all.add(own);
    this.#combine();
    return () => {
      if (this.#all.delete(own)) this.#combine();
    };
  }

  #combine() {
    this.#combined = Object.assign({}, ...this.#all);
    this.#changed();
  }
}

/** Gives the player's root the classes and properties that presentation.css reads. @param {HTMLElement} root @param {Presentation} presentation @param {Palette} palette */
export function applyStyles(root, { mask, tool, guided, projected, scrolls }, palette) {
  const classes = { masked: mask, "queue-masked": mask?.queue, editing: tool, guided, projected };
  for (const [name, on] of Object.entries(classes)) root.classList.toggle(name, Boolean(on));
  root.toggleAttribute("data-scrolls", Boolean(scrolls));
  root.style.cssText = palette.declarations;
  if (mask) root.style.setProperty("--mask-caption", JSON.stringify(mask.caption));
}

/** What is drawn of a step. A skipped move's cross would be taken for the move in question. @param {Moment} at @param {Mask} [mask] @returns {Moment} */
export const masked = (at, mask) =>
  mask?.skippedMove && at.event?.kind === "skip"
    ? { ...at, event: { ...at.event, state: at.event.from ?? [], from: undefined } }
    : at;

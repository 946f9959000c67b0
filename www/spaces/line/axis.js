// Where each position of the line is drawn. A window of positions is laid out cell by cell, and on
// either side of it, past a break, a tail holds the rest on a logarithmic scale.
import { clamp } from "../../clamp.js";

/** The width of the break between the window and a tail. */
export const BREAK = 10;
/** Each leaves the cells less even than the last. */
const PADDINGS = [24, 12, 6, 3];

/** Positions from `low` up to but not including `high`, between two x values. @typedef {{ low: number, high: number, left: number, right: number }} Stretch */

/** How many digits the positions below this one have in all. @param {number} position */
function digitsBelow(position) {
  let digits = position;
  for (let power = 10; power < position; power *= 10) digits += position - power;
  return digits;
}

export class Axis {
  /** How far a position is along the window, in any unit. @type {(position: number) => number} */
  #along = (position) => position;

  /**
   * @param {Stretch} whole Everything that is drawn. Where it passes the window there is a tail.
   * @param {Stretch} window
   * @param {number} digit The width of a digit.
   */
  constructor(whole, window, digit) {
    this.whole = whole;
    this.window = window;
    const last = window.high - 1;
    /** @param {number} margin */
    const fits = (margin) => this.widthOf(last) >= String(last).length * digit + margin;
    // Where even cells are too narrow for their numbers, the short numbers give up some room.
    const even = this.#along;
    for (const padding of PADDINGS) {
      if (!fits(2)) this.#along = (position) => digitsBelow(position) * digit + padding * position;
    }
    /** Whether every cell of the window has room for its number. Tight ones are not in bold. */
    this.isLegible = fits(0.25);
    /** Whether the numbers also stand clear of one another. */
    this.isRoomy = fits(3);
    this.isCrowded = this.isLegible && !this.isRoomy;
    if (!this.isLegible) this.#along = even;
  }

  /** A position's cell runs from `#edge(position)` to `#edge(position + 1)`. @param {number} place */
  #edge(place) {
    const { whole, window } = this;
    const span = window.high - window.low;
    /** @param {number} distance @param {number} farthest */
    const share = (distance, farthest) =>
      Math.min(1, Math.log1p(distance / span) / Math.log1p(farthest / span));
    if (place > window.high && whole.high > window.high) {
      const from = window.right + BREAK;
      return from + (whole.right - from) * share(place - window.high, whole.high - window.high);
    }
    if (place < window.low && whole.low < window.low) {
      const from = window.left - BREAK;
      return from + (whole.left - from) * share(window.low - place, window.low - whole.low);
    }
    const [first, last] = [this.#along(window.low), this.#along(window.high)];
    const x = ((this.#along(place) - first) / (last - first)) * (window.right - window.left);
    return window.left + x;
  }

  /** The middle of a position's cell. @param {number} position */
  xOf(position) {
    return this.#edge(position + 0.5);
  }

  /** @param {number} position */
  widthOf(position) {
    return 2 * (this.#edge(position + 0.75) - this.#edge(position + 0.25));
  }

  /** −1 in the left tail, 0 in the window and 1 in the right tail. @param {number} position */
  sideOf(position) {
    const { whole, window } = this;
    const place = clamp(position, whole.low, whole.high - 1);
    return place < window.low ? -1 : Number(place >= window.high);
  }

  /** The position nearest to an x value. @param {number} x */
  positionAt(x) {
    let [low, high] = [this.whole.low, this.whole.high - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.xOf(middle) + this.xOf(middle + 1) < 2 * x) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/**
 * Moves labels apart until none overlaps another, in order and between two x values. The first
 * stays where it is if it can.
 * @param {{ position: number, x: number, width: number }[]} labels @param {number} left @param {number} right
 */
export function spread(labels, left, right) {
  const sorted = labels.toSorted((a, b) => a.position - b.position);
  /** @param {number} from @param {1 | -1} way @param {number} limit */
  const push = (from, way, limit) => {
    for (let label = sorted[from]; label; label = sorted[from]) {
      label.x = way * Math.max(way * label.x, way * limit + label.width / 2);
      limit = label.x + (way * label.width) / 2;
      from += way;
    }
  };
  const anchor = sorted.indexOf(labels[0]);
  push(anchor, 1, left);
  push(anchor, -1, right);
  push(0, 1, left);
  push(sorted.length - 1, -1, right);
}

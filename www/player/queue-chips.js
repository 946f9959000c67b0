// Which entries of the queue, deque or stack are shown in a row, and which are folded away.

import { CURRENT, WAITING } from "../engine/run.js";
import { grouped } from "../locales/format.js";
import { spaceOf } from "../spaces/index.js";
import { shortened } from "../views/names.js";
import { widthOf } from "../views/pen.js";

/** @typedef {Pick<import("./parts.js").Frame, "run" | "at">} Moment */
/** An entry, or with no `id` a fold that begins at `place`. Places count from the front, or the bottom. @typedef {{ id: number | null, label: string, place: number, width: number }} Chip */

const FONT_SIZE = 13;
const CHIP_PADDING = 15;
/** A fold is a button, which a finger must be able to hit. */
const NARROWEST_FOLD = 47;
/** In ems. */
const LONGEST_LABEL = 12;

/** Punctuation is about half as wide as a digit. A letter is at most an em. @param {string} label */
function chipWidth(label) {
  const rest = label.replace(/[^ -@]/g, "");
  const ems = (widthOf(rest) + widthOf(rest.replace(/\W/g, ""))) / 2 + label.length - rest.length;
  return ems * FONT_SIZE + CHIP_PADDING;
}

/** @param {Moment} moment @param {number} first @param {number} count @returns {Chip[]} */
export function chipsFrom({ run, at }, first, count) {
  const { valuePrefix } = spaceOf(run.problem);
  return run.frontier(at, first, count).map(({ id, value }, index) => {
    const state = shortened(run.nameOfId(id), LONGEST_LABEL);
    // A deque is ordered by time, which is the point of 0-1 BFS.
    const label = run.problem.zeroOne ? `${state} · ${valuePrefix}${value}` : state;
    return { id, label, place: first + index, width: chipWidth(label) };
  });
}

/** The chips in order, with a fold wherever some are missing. @param {Chip[]} chips @param {number} length */
function withFolds(chips, length) {
  /** @type {Chip[]} */
  const row = [];
  let place = 0;
  for (const chip of [...[...chips].sort((a, b) => a.place - b.place), null]) {
    const next = chip?.place ?? length;
    if (next > place) {
      const label = `+${grouped(next - place)}`;
      row.push({ id: null, label, place, width: Math.max(NARROWEST_FOLD, chipWidth(label)) });
    }
    if (chip) row.push(chip);
    place = next + 1;
  }
  return row;
}

/** The chip of a state, if it is waiting. @param {Moment} moment @param {number} id @param {Chip[]} known Those at hand, which spare a search. */
function chipOf(moment, id, known) {
  const { run, at } = moment;
  const near = known.find((chip) => chip.id === id);
  if (near) return [near];
  if (![WAITING, CURRENT].includes(run.known(at.step, id).status)) return [];
  const place = run.placeInFrontier(at, id);
  return place < 0 ? [] : chipsFrom(moment, place, 1);
}

/**
 * The row that fits in `width` pixels: mostly the end that is taken from, and a little of the other.
 * @param {Moment} moment @param {number} width @param {number[]} [kept] States that are never folded, even if the row overflows.
 */
export function frontierChips(moment, width, kept = []) {
  const { run, at } = moment;
  const fits = (/** @type {Chip[]} */ row) =>
    row.reduce((sum, chip) => sum + chip.width, 6) <= width;
  const most = Math.max(1, Math.ceil(width / chipWidth(spaceOf(run.problem).shortestName)));
  const head = chipsFrom(moment, 0, most);
  if (head.length === at.waiting && fits(head)) return head;

  const tail = chipsFrom(moment, Math.max(0, at.waiting - most), most).reverse();
  const [near, far] = ["calls", "stack"].includes(run.problem.frontier)
    ? [tail, head]
    : [head, tail];
  const chosen = [...new Set(kept)].flatMap((id) => chipOf(moment, id, [...near, ...far]));
  for (let turn = 0; near.length; turn++) {
    const chip = (turn % 4 === 1 ? far : near).shift();
    if (!chip || chosen.some(({ place }) => place === chip.place)) continue;
    if (chosen.length && !fits(withFolds([...chosen, chip], at.waiting))) break;
    chosen.push(chip);
  }
  return withFolds(chosen, at.waiting);
}

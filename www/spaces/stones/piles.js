// Three piles of stones, with the stones that move in flight.
import { clamp } from "../../clamp.js";
import * as pen from "../../views/pen.js";
import { restingState } from "../../views/scene.js";

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {import("../../views/scene.js").Point} Point */

const PILES = [0, 1, 2];
export const PILE_NAMES = ["A", "B", "C"];
const LABEL_HEIGHT = 40;

/** The piles before and after this step, and the move between them if it was one. @param {Scene} scene */
function pilesAt({ run, at }) {
  const { kind, state } = at.event ?? {};
  const after = state ?? run.stateOf(restingState(run, at));
  if (!at.move) {
    return {
      before: after,
      after: kind === "backtrack" ? run.stateOf(at.current ?? run.start) : after,
    };
  }
  const { taker, giver } = at.move;
  const before = [...after];
  before[taker] /= 2;
  before[giver] += before[taker];
  return { before, after, taker, giver };
}

export class Piles {
  /** Where each pile was last drawn. @type {import("../../views/scene.js").Box[]} */
  boxes = [];

  /** @param {Scene} scene @param {import("../../views/scene.js").Box} box */
  draw(scene, box) {
    const { run, at, palette, t } = scene;
    const { before, after, taker, giver } = pilesAt(scene);
    const sum = run.rows - 1;
    const pitch = box.width / 3;
    const [width, height] = [pitch * 0.8, box.height - LABEL_HEIGHT - 30];
    const floor = box.y + box.height - LABEL_HEIGHT;
    // The stone is as large as lets the whole sum stand in one pile, or at worst in one row.
    let across = 1;
    while (across < sum && (Math.ceil(sum / across) * width) / across > height) across++;
    const size = Math.min(width / across, 34);
    const middleOf = (/** @type {number} */ pile) => box.x + (pile + 0.5) * pitch;
    /** @param {number} pile @param {number} index @returns {Point} */
    const slot = (pile, index) => [
      middleOf(pile) + ((index % across) - (across - 1) / 2) * size,
      floor - (Math.floor(index / across) + 0.5) * size,
    ];
    /** Draws stones `first` up to `end` of a pile. @param {string} colour @param {number} first @param {number} end @param {(index: number) => Point} place */
    const stones = (colour, first, end, place) => {
      const { context } = scene;
      context.fillStyle = colour;
      context.beginPath();
      for (let index = first; index < end; ) {
        const [x, y] = place(index);
        // Stones too small to tell apart go a row at a time.
        const row = size < 5 ? Math.min(across - (index % across), end - index) : 1;
        if (size < 5) context.rect(x - size / 2, y - size / 2, size * row, size);
        else context.roundRect(x - size * 0.45, y - size * 0.45, size * 0.9, size * 0.9, size);
        index += row;
      }
      context.fill();
    };

    const equal = after[0] === after[1] && after[1] === after[2];
    const rejected = at.event?.kind === "skip";
    for (const pile of PILES) {
      const resting = taker === undefined ? after[pile] : Math.min(before[pile], after[pile]);
      const colour = equal && scene.phase === 1 ? palette.route : palette.edge;
      stones(colour, 0, resting, (index) => slot(pile, index));
      const changed = taker !== undefined && before[pile] !== after[pile];
      const change = `${before[pile]}→${after[pile]}`;
      // The type is sized for the longest change, so that it is the same at every step.
      const fitted = (12 * (pitch - 10)) / pen.measure(scene, `${sum}→${sum}`);
      const hasRoom = pen.measure(scene, change) <= pitch - 6;
      const style = { size: clamp(Math.floor(fitted), 12, 16), colour: palette.ink, bold: true };
      pen.text(
        scene,
        changed && hasRoom ? change : after[pile],
        [middleOf(pile), floor + 14],
        style,
      );
      const gain = after[pile] - before[pile];
      const sign =
        changed && !hasRoom
          ? `${pitch < 48 ? "" : " "}${gain < 0 ? "−" : "+"}${Math.abs(gain)}`
          : "";
      pen.text(scene, PILE_NAMES[pile] + sign, [middleOf(pile), floor + 31]);
      this.boxes[pile] = { x: box.x + pile * pitch, y: box.y, width: pitch, height: box.height };
    }
    pen.stroke(scene, palette.rule, 1.5, () =>
      pen.segment(scene, [box.x, floor + 1], [box.x + box.width, floor + 1]),
    );
    if (sum % 3 === 0) {
      const y = floor - (sum / 3 / across) * size;
      pen.stroke(
        scene,
        palette.route,
        1,
        () => pen.segment(scene, [box.x, y], [box.x + box.width, y]),
        [4, 4],
      );
    }
    const caption = sum % 3 ? t.unevenShare(sum) : t.evenShare(sum / 3);
    // In a narrow picture it runs on over the empty corner beside the triangle's top.
    const half = pen.measure(scene, caption) * 0.46;
    pen.text(scene, caption, [box.x + Math.max(half, box.width / 2), box.y + 8]);

    if (taker === undefined || giver === undefined) return;
    const { phase } = scene;
    stones(rejected ? palette.rejected : palette.current, before[taker], after[taker], (index) => {
      const [from, to] = [slot(giver, after[giver] + index - before[taker]), slot(taker, index)];
      const lift = Math.sin(phase * Math.PI) * 30;
      return [from[0] + (to[0] - from[0]) * phase, from[1] + (to[1] - from[1]) * phase - lift];
    });
    /** @param {number} pile @returns {Point} */
    const above = (pile) => [middleOf(pile), floor - Math.ceil(after[pile] / across) * size - 9];
    const peak = Math.max(box.y + 10, Math.min(...PILES.map((pile) => above(pile)[1])) - 50);
    if (!scene.fast)
      pen.move(scene, above(giver), [(middleOf(giver) + middleOf(taker)) / 2, peak], above(taker));
  }
}

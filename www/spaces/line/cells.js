// The line itself: its cells and tails, the program's arrays under them, and the start and the goal.
import { clamp } from "../../clamp.js";
import { CURRENT, UNSEEN, WAITING } from "../../engine/run.js";
import { formatState, grouped } from "../../locales/format.js";
import * as pen from "../../views/pen.js";
import { BREAK } from "./axis.js";
import { endNames } from "./form.js";
import { roundUp } from "./level-chart.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Box, Scene } from "../../views/scene.js" */
/** @import { Layout } from "./layout.js" */

/** Narrower positions are drawn as marks on a strip, and not as cells. */
export const LEAST_CELL = 5;
/** The width of an array's name. */
const NAME = 36;

/** The largest type, up to a size, in which a number fits a width. @param {number} number @param {number} width @param {number} largest */
const sizeFor = (number, width, largest) =>
  clamp(Math.floor((width - 9) / pen.widthOf(number)), 12, largest);

/** The box of a position's cell or pin. @param {Layout} layout @param {number} position */
export function cellOf({ axis, pins, xOf, top, cellHeight }, position) {
  const width = pins.get(position)?.width ?? axis.widthOf(position);
  const gap = width > 24 ? 3 : 1;
  return pen.around([xOf(position), top + cellHeight / 2], width - gap, cellHeight);
}

/** The tails, and a window that is too fine for cells. @param {Scene} scene @param {Layout} layout @param {Facts[]} reached @param {boolean} hasCells */
function drawStrips(scene, { axis, top, cellHeight }, reached, hasCells) {
  const { context, run, palette } = scene;
  const { whole, window } = axis;
  const y = top + cellHeight / 2;
  /** @param {number} left @param {number} right @param {number} height */
  const strip = (left, right, height) =>
    pen.fill(scene, palette.unseen, { x: left, y: y - height / 2, width: right - left, height }, 3);
  /** @param {number} x */
  const cut = (x) =>
    pen.stroke(scene, palette.muted, 1.25, () => {
      for (const shift of [-2, 2])
        pen.segment(scene, [x + shift - 2, y + 8], [x + shift + 2, y - 8]);
    });
  const thin = cellHeight / 2;
  if (!hasCells) strip(window.left, window.right, cellHeight);
  if (whole.low < window.low) {
    strip(whole.left, window.left - BREAK, thin);
    cut(window.left - BREAK / 2);
  }
  if (Math.min(whole.high, run.columns) > window.high) {
    const last = Math.min(whole.high, run.columns) - 1;
    strip(window.right + BREAK, axis.xOf(last) + axis.widthOf(last) / 2, thin);
    cut(window.right + BREAK / 2);
  }
  for (const facts of reached) {
    const inTail = axis.sideOf(facts.id) !== 0;
    if (hasCells && !inTail) continue;
    const [width, height] = [Math.max(2, axis.widthOf(facts.id) - 1), inTail ? thin : cellHeight];
    context.fillStyle = pen.markColour(scene, facts);
    context.fillRect(axis.xOf(facts.id) - width / 2, y - height / 2, width, height);
  }
}

/** Draws only what falls above and below a cell's middle part. @param {Scene} scene @param {Box} cell @param {() => void} draw */
const withoutSides = (scene, cell, draw) =>
  pen.clipped(scene, { ...pen.grow(cell, 5), x: cell.x + 1.5, width: cell.width - 3 }, draw);

/** A tight cell has its outline only above and below, clear of its number and its neighbours. @param {Scene} scene @param {Facts} facts @param {Box} cell @param {boolean} isTight */
function drawTile(scene, facts, cell, isTight) {
  const radius = Math.min(5, cell.width / 5);
  const tile = () => pen.tile(scene, facts, cell, radius, isTight);
  if (!isTight || ![WAITING, CURRENT].includes(facts.status)) return tile();
  pen.fill(scene, pen.coloursOf(scene, facts)[0], cell, radius);
  withoutSides(scene, cell, tile);
}

/** A state's entries in the arrays. @param {Scene} scene @param {Layout} layout @param {Facts} facts @param {Box} cell */
function drawEntries(scene, { arrays, axis, xOf }, { id, value, count, parent }, { width }) {
  const { palette, at, phase } = scene;
  const { kind, state } = at.event ?? {};
  for (const { name, y } of arrays) {
    const number = name === "time" ? value : name === "count" ? count : (parent ?? -1);
    if (number < 0) continue;
    const written =
      kind === "enqueue" || kind === "relax" || (kind === "count" && name === "count");
    const bold = written && state?.[0] === id;
    // With nothing between them, neighbouring entries would read as one number.
    if (!axis.isRoomy) pen.fill(scene, palette.unseen, pen.around([xOf(id), y], width, 15), 2);
    if (bold)
      pen.outline(scene, pen.moveColour(scene), 1.5, pen.around([xOf(id), y], width, 16), 4);
    const words = pen.widthOf(number) * 12 > width + 2 ? "…" : number;
    const style = { size: sizeFor(Math.max(10, number), width, 14), colour: palette.ink, bold };
    pen.text(scene, words, [xOf(id), y + (bold ? (1 - phase) * 8 : 0)], style);
  }
}

/** The start and the goal: a frame round the column, and a tag at its foot. @param {Scene} scene @param {Layout} layout */
function drawEnds(scene, layout) {
  const { run, palette, t, width } = scene;
  const ends = [run.start, run.goal ?? run.start];
  const apart = Math.abs(layout.xOf(ends[0]) - layout.xOf(ends[1]));
  const letters = endNames(run.problem);
  const names = width >= 480 && apart > 56 ? [t.start, t.goal] : letters;
  for (const [index, position] of [...new Set(ends)].entries()) {
    // A bold frame would touch the numbers beside a tight cell.
    const weight = layout.axis.isCrowded ? 1.25 : 2;
    const cell = pen.grow(cellOf(layout, position), weight / 2);
    pen.outline(scene, palette.ink, weight, { ...cell, height: layout.tagsY - cell.y }, 5);
    const words = apart ? names[index] : letters.join(" = ");
    const room = Math.max(cell.width + 2, pen.measure(scene, words) + (apart > 24 ? 8 : 2));
    const x = clamp(layout.xOf(position), room / 2, width - room / 2);
    const tag = pen.around([x, layout.tagsY], room, 18);
    pen.fill(scene, palette.ink, tag, 5);
    pen.text(scene, words, [x, layout.tagsY], { colour: palette.paper, bold: true });
  }
}

/** Round positions, wherever the cells have no numbers. Under the line they would be taken for times. @param {Scene} scene @param {Layout} layout @param {Box[]} taken */
function drawTicks(scene, { axis, top, cellHeight }, taken) {
  const { whole, window } = axis;
  const ticks = [];
  const gap = roundUp((pen.widthOf(window.high) * 12 + 20) / axis.widthOf(window.low));
  for (let at = Math.ceil(window.low / gap) * gap; !axis.isLegible && at < window.high; at += gap)
    ticks.push(at);
  const end = Math.min(whole.high, scene.run.columns);
  // Powers of ten alone are the plainest, where a tail has several.
  for (const factor of end > 100 * window.high ? [1] : [1, 5, 2, 3]) {
    for (let power = 1e9; power >= 10; power /= 10) {
      const position = factor * power;
      if (position >= whole.low && position < end && axis.sideOf(position)) ticks.push(position);
    }
  }
  for (const position of ticks) {
    const [x, words] = [axis.xOf(position), grouped(position)];
    const y = top - 12 + (axis.sideOf(position) ? cellHeight / 4 : 0);
    const label = pen.around([x, y], pen.widthOf(words) * 11 + 10);
    if (label.x < 0 || label.x + label.width - 5 > scene.width) continue;
    if (taken.some((box) => label.x < box.x + box.width && box.x < label.x + label.width)) continue;
    taken.push(label);
    const mark = () => pen.segment(scene, [x, y + 8], [x, y + 11]);
    pen.stroke(scene, scene.palette.edge, 1, mark);
    pen.text(scene, words, [x, y]);
  }
}

/** With no gutter, the names go under the right tail, or while a pin is there, below its entries. @param {Scene} scene @param {Layout} layout @param {Box[]} pinned */
function drawRowNames(
  scene,
  { axis, arrays, box, hasGutter, top, cellHeight, tagsY, xOf },
  pinned,
) {
  const { run } = scene;
  const right = hasGutter ? box.x - 5 : axis.whole.right;
  /** @param {{ name: string, y: number }} row */
  const write = ({ name, y }) => pen.text(scene, name, [right, y], { align: "right" });
  const isFree = pinned.every(({ x, width }) => x >= right || x + width <= right - NAME);
  if (isFree && (hasGutter || right - NAME > axis.window.right)) {
    if (hasGutter) write({ name: "x", y: top + cellHeight / 2 });
    for (const row of arrays) write(row);
    return;
  }
  const name = arrays.map((row) => row.name).join(", ");
  const lastTag = Math.max(xOf(run.start), xOf(run.goal ?? run.start)) + 14;
  if (!hasGutter && lastTag < right - pen.measure(scene, name)) write({ name, y: tagsY });
}

/** @param {Scene} scene @param {Layout} layout @param {Facts[]} cells The window's, if it has cells. @param {Facts[]} reached */
export function drawCells(scene, layout, cells, reached) {
  const { run, at, palette } = scene;
  const { axis, pins, top, cellHeight } = layout;
  const y = top + cellHeight / 2;
  drawStrips(scene, layout, reached, cells.length > 0);
  const last = axis.window.high - 1;
  const usual = sizeFor(last, axis.widthOf(last), 15);
  /** @param {Facts} facts @param {boolean} isNumbered */
  const drawCell = (facts, isNumbered) => {
    const cell = cellOf(layout, facts.id);
    drawTile(scene, facts, cell, cell.width < pen.widthOf(facts.id) * 12 + 12);
    if (!isNumbered) return;
    const size = Math.min(usual, sizeFor(facts.id, cell.width + 3, 15));
    // Bold digits are wider, and would touch their neighbours in a tight row.
    const bold = facts.status !== UNSEEN && axis.widthOf(last) > 22;
    const colour = pen.coloursOf(scene, facts)[1];
    pen.text(scene, facts.id, [layout.xOf(facts.id), y], { size, colour, bold });
    drawEntries(scene, layout, facts, cell);
  };
  for (const facts of cells) if (!pins.has(facts.id)) drawCell(facts, axis.isLegible);
  for (const { position, x, width } of pins.values()) {
    const [cell, facts] = [cellOf(layout, position), run.factsOf(at.step, [position])];
    const height = layout.tagsY - 10 - top;
    pen.fill(scene, palette.paper, { x: x - width / 2, y: top, width, height });
    if (facts) drawCell(facts, true);
    else {
      // The target of a move that leaves the line.
      pen.outline(scene, palette.rejected, 1, pen.grow(cell, -0.5), 5, [2, 3]);
      pen.text(scene, formatState([position]), [x, y], { colour: palette.rejected });
    }
  }
  drawEnds(scene, layout);
  for (const id of scene.ringed) {
    const ring = () => pen.selection(scene, cellOf(layout, id), 5);
    if (axis.isCrowded) withoutSides(scene, cellOf(layout, id), ring);
    else ring();
  }
  if (!layout.hasAxes) return;
  // A tick under a pin that has been moved aside would seem to be its position.
  const pinned = [...pins.keys()].map((position) => cellOf(layout, position));
  drawTicks(scene, layout, [...pinned]);
  drawRowNames(scene, layout, pinned);
}

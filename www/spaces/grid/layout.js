// Where each layer of a grid goes: side by side if they fit, otherwise thumbnails by one panel.
import { clamp } from "../../clamp.js";
import { MERGED } from "../../engine/run.js";
import { AXIS, indexWidth } from "./axes.js";
import { OVERSHOOT } from "./guides.js";

/** @typedef {import("../../views/scene.js").Box} Box */
/** @typedef {{ layer: number, box: Box, thumbnail: boolean }} Panel */

const TITLE_HEIGHT = 22;
/** Beside axes a cell stays in proportion to their text. Alone, a grid fills its box. */
const [LARGEST_CELL, LARGEST_BARE_CELL] = [76, 400];
/** Room for half of a pin, or for the cross of a move off the grid. */
const RIM = 8;
const MOST_THUMBNAILS = 12;

/**
 * The arrangement of `count` equal boxes that makes the grid largest in each.
 * @param {Box} area @param {number} count @param {{ rows: number, columns: number, largest: number }} grid
 * @param {number} gap @param {number} title @param {boolean} snug Shrink each box to the grid.
 */
function tileArea(area, count, { rows, columns, largest }, gap, title, snug) {
  const choices = Array.from({ length: count }, (_, index) => {
    const [across, down] = [index + 1, Math.ceil(count / (index + 1))];
    const width = Math.max(1, (area.width - gap * (across - 1)) / across);
    const height = Math.max(1, (area.height - (gap / 2) * (down - 1)) / down - title);
    return {
      across,
      down,
      width,
      height,
      cell: Math.min(width / columns, height / rows, largest),
    };
  });
  const { across, down, cell, ...most } = choices.reduce((a, b) => (b.cell >= a.cell ? b : a));
  // A thin grid still leaves room for its title.
  const width = snug ? Math.min(most.width, Math.max(cell * columns, title * 4.5)) : most.width;
  const height = snug ? Math.min(most.height, Math.max(cell * rows, 8)) : most.height;
  const [pitchX, pitchY] = [width + gap, height + title + gap / 2];
  const left = area.x + (area.width - across * pitchX + gap) / 2;
  const top = area.y + (area.height - down * pitchY + gap / 2) / 2 + title;
  const boxes = Array.from({ length: count }, (_, index) => ({
    x: Math.round(left + (index % across) * pitchX),
    y: Math.round(top + Math.floor(index / across) * pitchY),
    width,
    height,
  }));
  return { boxes, cell };
}

/** @param {import("../../views/scene.js").Scene} scene */
export const hasAxes = ({ shows, bare }) => shows("axes", !bare);

/** @param {import("../../views/scene.js").Scene} scene */
export const largestCell = (scene) => (hasAxes(scene) ? LARGEST_CELL : LARGEST_BARE_CELL);

/**
 * @param {import("../../views/scene.js").Scene} scene
 * @param {number} featured The layer for the large panel, if there is one.
 * @param {number} near The layer to keep among the thumbnails.
 * @param {boolean} fitted Whether the whole grid is in view.
 * @returns {Panel[]} The first sets the camera's scale.
 */
export function layOut(scene, featured, near, fitted) {
  const { run, width, height } = scene;
  const grid = { rows: run.rows, columns: run.columns, largest: largestCell(scene) };
  const axes = hasAxes(scene);
  const rim = run.problem.content === "runner-and-fires" ? OVERSHOOT : RIM;
  const left = axes ? Math.max(width < 480 ? 18 : 28, indexWidth(run.rows) + 2) : rim;
  const title = axes ? TITLE_HEIGHT + AXIS : run.problem.layered ? TITLE_HEIGHT : 0;
  const [top, right, bottom] = [
    title ? 2 : rim,
    Math.max(rim, left * 0.6),
    Math.max(rim, axes ? 12 : 0),
  ];
  const area = { x: left, y: top, width: width - left - right, height: height - top - bottom };
  if (run.layers <= 6) {
    const { boxes, cell } = tileArea(
      area,
      run.layers,
      grid,
      Math.max(20, left * 1.3),
      title,
      fitted,
    );
    const { cell: bestCell } = tileArea(area, 1, grid, 0, title, true);
    if (run.layers <= 2 || cell >= Math.min(16, bestCell * 0.62)) {
      return boxes.map((box, layer) => ({ layer, box, thumbnail: false }));
    }
  }

  const count = Math.min(run.layers, MOST_THUMBNAILS - 1);
  const first = clamp(Math.floor(near / (count - 1)) * (count - 1), 0, run.layers - count);
  const layers = [MERGED, ...Array.from({ length: count }, (_, index) => first + index)];
  const beside = area.width / area.height > Math.min(1.15, run.columns / run.rows + 0.15);
  const length = beside ? "width" : "height";
  const start = beside ? "x" : "y";
  const strip = area[length] * 0.3;
  const main = { ...area, [length]: area[length] - strip - 10 };
  const side = { ...area, [length]: strip, [start]: area[start] + area[length] - strip };
  const [large] = tileArea(main, 1, grid, 0, title, fitted).boxes;
  const small = tileArea(side, layers.length, grid, 8, 16, true).boxes;
  return [
    { layer: featured, box: large, thumbnail: false },
    ...layers.map((layer, index) => ({ layer, box: small[index], thumbnail: true })),
  ];
}

// Where each layer of a grid goes: side by side if they fit, otherwise thumbnails by one panel.
import { clamp } from "../../clamp.js";
import { MERGED } from "../../engine/run.js";

/** @typedef {import("../../views/scene.js").Box} Box */
/** @typedef {{ layer: number, box: Box, thumbnail: boolean }} Panel */

const TITLE_HEIGHT = 22;
export const LARGEST_CELL = 76;
const MOST_THUMBNAILS = 12;

/**
 * The arrangement of `count` equal boxes that makes the grid largest in each.
 * @param {Box} area @param {number} count @param {{ rows: number, columns: number }} grid
 * @param {number} gap @param {number} title @param {boolean} snug Shrink each box to the grid.
 */
function tileArea(area, count, { rows, columns }, gap, title, snug) {
  const choices = Array.from({ length: count }, (_, index) => {
    const [across, down] = [index + 1, Math.ceil(count / (index + 1))];
    const width = Math.max(1, (area.width - gap * (across - 1)) / across);
    const height = Math.max(1, (area.height - (gap / 2) * (down - 1)) / down - title);
    return {
      across,
      down,
      width,
      height,
      cell: Math.min(width / columns, height / rows, LARGEST_CELL),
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

/**
 * @param {import("../../views/scene.js").Scene} scene
 * @param {number} featured The layer for the large panel, if there is one.
 * @param {number} near The layer to keep among the thumbnails.
 * @param {boolean} fitted Whether the whole grid is in view.
 * @returns {Panel[]} The first sets the camera's scale.
 */
export function layOut({ run, width, height }, featured, near, fitted) {
  const margin = width < 480 ? 18 : 28;
  const area = { x: margin, y: 2, width: width - margin * 1.6, height: height - 14 };
  if (run.layers <= 6) {
    const { boxes, cell } = tileArea(
      area,
      run.layers,
      run,
      margin * 1.3,
      TITLE_HEIGHT + 14,
      fitted,
    );
    const { cell: bestCell } = tileArea(area, 1, run, 0, TITLE_HEIGHT + 14, true);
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
  const [large] = tileArea(main, 1, run, 0, TITLE_HEIGHT + 14, fitted).boxes;
  const small = tileArea(side, layers.length, run, 8, 15, true).boxes;
  return [
    { layer: featured, box: large, thumbnail: false },
    ...layers.map((layer, index) => ({ layer, box: small[index], thumbnail: true })),
  ];
}

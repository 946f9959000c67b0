// A problem's picture in the gallery: its sample, drawn by its own view, without the lettering.

import { h } from "../../dom.js";
import { Run } from "../../engine/run.js";
import { STRINGS } from "../../locales/all.js";
import { viewFor } from "../../spaces/index.js";
import { siteSpaceOf } from "../../spaces/site.js";
import { layersOf } from "../../views/layers.js";
import { PALETTES } from "../../views/palette.js";

/** @import { Problem } from "../../catalogue.js" */

/** The view draws at the size of a small figure, which is then shrunk. */
const [WIDTH, HEIGHT, SHOWN_WIDTH] = [400, 300, 160];

/** @param {number} width @param {number} height */
const contextOf = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    h("canvas", { width, height }).getContext("2d", { willReadFrequently: true })
  );

/** A small copy of the part of a canvas that has been drawn on. @param {CanvasRenderingContext2D} context */
function cropped(context) {
  const pixels = new Uint32Array(context.getImageData(0, 0, WIDTH, HEIGHT).data.buffer);
  let [left, top, right, bottom] = [WIDTH, HEIGHT, 0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (!pixels[at]) continue;
    left = Math.min(left, at % WIDTH);
    right = Math.max(right, at % WIDTH);
    bottom = Math.floor(at / WIDTH);
    top = Math.min(top, bottom);
  }
  const [width, height] = [right - left + 1, bottom - top + 1];
  // A browser shrinks a canvas on the page too coarsely for thin lines.
  const scale = Math.min(1, (SHOWN_WIDTH * devicePixelRatio) / width);
  const copy = contextOf(Math.ceil(width * scale), Math.ceil(height * scale));
  copy.imageSmoothingQuality = "high";
  copy.drawImage(context.canvas, left, top, width, height, 0, 0, width * scale, height * scale);
  return copy.canvas;
}

/** @param {Problem} problem @param {"light" | "dark"} theme */
function draw(problem, theme) {
  const context = contextOf(WIDTH, HEIGHT);
  // Text would be too small to read.
  context.fillText = context.strokeText = () => {};
  const run = new Run({ problem: problem.id });
  try {
    while (!run.complete) run.recordSlice();
    const { thumbnail = (scene) => viewFor(run).draw(scene) } = siteSpaceOf(problem);
    thumbnail({
      context,
      width: WIDTH,
      height: HEIGHT,
      ratio: 1,
      run,
      at: run.at(run.length),
      phase: 1,
      fast: true,
      glide: false,
      levels: false,
      selected: null,
      traced: null,
      shows: layersOf(null),
      ringed: [],
      palette: PALETTES[theme],
      t: STRINGS.en,
    });
  } finally {
    run.free();
  }
  return cropped(context);
}

/** @type {Map<string, HTMLCanvasElement>} */
const drawn = new Map();

/** Needs the engine loaded. @param {Problem} problem @param {"light" | "dark"} theme */
export function pictureOf(problem, theme) {
  const key = `${problem.id} ${theme}`;
  const picture = drawn.get(key) ?? draw(problem, theme);
  drawn.set(key, picture);
  return picture;
}

/** By size, since each paint is copied out at once, and resizing one is slow. @type {Map<string, CanvasRenderingContext2D>} */
const scratches = new Map();
const MOST_SCRATCHES = 4;

/** More than this would cost more than a frame, and show little more. */
const MOST_SAMPLES = 110_000;

/** @param {number} width @param {number} height */
function scratchOf(width, height) {
  const size = `${width} ${height}`;
  const kept = scratches.get(size);
  if (kept) return kept;
  // The oldest is resized, since Safari is slow to free a canvas that is dropped.
  const [oldest] = scratches.size < MOST_SCRATCHES ? [] : scratches;
  scratches.delete(oldest?.[0] ?? "");
  const canvas = Object.assign(oldest?.[1].canvas ?? document.createElement("canvas"), {
    width,
    height,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  scratches.set(size, context);
  return context;
}

/**
 * Draws a rectangle of states, one colour each, into a box. The engine samples at most one state
 * for each pixel.
 * @param {import("./scene.js").Scene} scene
 * @param {number[]} part Column, row, columns and rows.
 * @param {number} layer
 * @param {import("./scene.js").Box} box
 * @param {number} [density] Samples to a unit of the box.
 * @param {{ inks?: Uint32Array, waveInks?: Uint32Array }} [colours] In place of the usual ones.
 */
export function raster(
  { context, run, at, palette, ratio },
  part,
  layer,
  box,
  density = ratio,
  colours = {},
) {
  const wanted = [box.width, box.height].map((size, axis) =>
    Math.min(part[axis + 2], size * density),
  );
  const thinning = Math.min(1, Math.sqrt(MOST_SAMPLES / (wanted[0] * wanted[1])));
  const [width, height] = wanted.map((samples) => Math.ceil(samples * thinning));
  if (!(width > 0 && height > 0)) return;

  const scratch = scratchOf(width, height);
  run.paint(
    scratch,
    at.step,
    [...part, width, height, layer],
    colours.inks ?? (box.width < part[2] ? palette.softInks : palette.inks),
    colours.waveInks,
  );
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch.canvas, box.x, box.y, box.width, box.height);
}

/** One canvas serves every view, since each paint is copied out at once. @type {CanvasRenderingContext2D | undefined} */
let scratch;

/** More than this would cost more than a frame, and show little more. */
const MOST_SAMPLES = 130_000;

/**
 * Draws a rectangle of states, one colour each, into a box. The engine samples at most one state
 * for each pixel.
 * @param {import("./scene.js").Scene} scene
 * @param {number[]} part Column, row, columns and rows.
 * @param {number} layer
 * @param {import("./scene.js").Box} box
 * @param {number} [density] Samples to a unit of the box.
 */
export function raster({ context, run, at, palette, ratio }, part, layer, box, density = ratio) {
  const wanted = [box.width, box.height].map((size, axis) =>
    Math.min(part[axis + 2], size * density),
  );
  const thinning = Math.min(1, Math.sqrt(MOST_SAMPLES / (wanted[0] * wanted[1])));
  const [width, height] = wanted.map((samples) => Math.ceil(samples * thinning));
  if (!(width > 0 && height > 0)) return;

  scratch ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  const { canvas } = scratch;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  run.paint(
    scratch,
    at.step,
    [...part, width, height, layer],
    box.width < part[2] ? palette.softInks : palette.inks,
  );
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, box.x, box.y, box.width, box.height);
}

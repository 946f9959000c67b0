// The layers of a picture, among which the `show` attribute chooses.

export const LAYERS = /** @type {const} */ ([
  "numbers",
  "arrows",
  "contours",
  "tree",
  "axes",
  "legend",
  "totals",
]);

/** @typedef {typeof LAYERS[number]} Layer */
/** @typedef {(layer: Layer, byDefault: boolean) => boolean} Shows */

/** @param {string | null} show The layers' names. Null leaves each to its default. @returns {Shows} */
export function layersOf(show) {
  const chosen = show?.toLowerCase().split(/[\s,]+/);
  return (layer, byDefault) => chosen?.includes(layer) ?? byDefault;
}

// The layers of a picture, among which the `show` attribute chooses.

export const LAYERS = /** @type {const} */ ([
  "numbers",
  "arrows",
  "contours",
  "tree",
  "axes",
  "table",
  "legend",
  "totals",
]);

/** @typedef {typeof LAYERS[number]} Layer */
/** @typedef {(layer: Layer, byDefault: boolean) => boolean} Shows */

/** @param {string | null} show The layers' names. Null leaves each to its default. @param {Map<Layer, boolean>} [answers] Keeps what was asked. @returns {Shows} */
export function layersOf(show, answers) {
  const chosen = show?.toLowerCase().split(/[\s,]+/);
  return (layer, byDefault) => {
    const isShown = chosen?.includes(layer) ?? byDefault;
    answers?.set(layer, isShown);
    return isShown;
  };
}

/**
 * All that a view needs for one picture. Sizes are in CSS pixels.
 * @typedef {object} Scene
 * @property {CanvasRenderingContext2D} context
 * @property {number} width
 * @property {number} height
 * @property {number} ratio Device pixels to a CSS pixel.
 * @property {import("../engine/run.js").Run} run
 * @property {import("../engine/run.js").Moment} at
 * @property {number} phase How far this step's animation has come, from 0 to 1.
 * @property {boolean} [onlyPhaseChanged] In all else, the picture is the same as the last.
 * @property {boolean} fast Steps pass too quickly to follow one by one.
 * @property {boolean} glide The camera may travel, instead of jumping.
 * @property {boolean} levels A picture that can be rearranged by level should be.
 * @property {number | null} selected
 * @property {number[]} ringed The selected state, and any that are marked besides.
 * @property {number[]} [named] States that a question asks about, which must be in the picture.
 * @property {number | null} traced The state whose route back is drawn: under the mouse, or else selected. It may be unseen.
 * @property {boolean} [still] No other step will be drawn, so nothing can be left to scroll into sight.
 * @property {boolean} [bare] The picture stands alone, so by default it has no axes or table.
 * @property {import("./layers.js").Shows} shows Whether to draw a layer, given the view's own default.
 * @property {import("./palette.js").Palette} palette
 * @property {import("../locales/index.js").Strings} t
 */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {[number, number]} Point */

/**
 * @typedef {object} View
 * @property {import("./camera.js").Camera} camera
 * @property {number} [legibleScale] Pixels to a state, below which its number is not drawn.
 * @property {boolean} [hasLevels] Whether it can be rearranged by level.
 * @property {number} [cornerInset] How far from the right edge the button for that goes.
 * @property {boolean} [isProvisional] Whether it must be drawn again once the search is recorded.
 * @property {(scene: Scene) => void} draw
 * @property {(point: Point) => Box} boxAt The window on the world that a point is in.
 * @property {(point: Point, run: Scene["run"], step: number) => number | null} stateAt
 * @property {(point: Point) => boolean} [isBlank] Where `stateAt` takes in the space around a state, whether a point is in that space.
 * @property {(state: number[]) => void} reveal Pans to a state if it is out of sight.
 * @property {(point: Point) => boolean} [press] Handles a click on the view's own furniture.
 */

/** @param {Box} box @param {Point} point */
export const contains = (box, [x, y]) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** @param {Box} box @returns {Point} */
export const centreOf = (box) => [box.x + box.width / 2, box.y + box.height / 2];

export const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

/** The state that a step is about, for a camera to follow. @param {Scene} scene */
export function focusOf({ run, at }) {
  if (at.event?.kind === "done") return null;
  if (at.event?.kind === "path") return run.route[at.recovered - 1];
  return at.current ?? run.start;
}

/** What to show at a step that is about no state: the start at first, and the goal at the end. @param {Scene["run"]} run @param {Scene["at"]} at */
export const restingState = (run, at) => (at.recovered ? run.route[0] : run.start);

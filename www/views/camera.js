import { clamp } from "../clamp.js";
import { centreOf, contains } from "./scene.js";

/** @typedef {import("./scene.js").Box} Box */
/** @typedef {import("./scene.js").Point} Point */

/**
 * What a view asks of its camera. All but `box` are in world units.
 * @typedef {object} Framing
 * @property {Box} box The window, in pixels.
 * @property {Box} world
 * @property {Box} home The part that matters.
 * @property {Point | null} focus
 * @property {number} readable The scale at which numbers can be read.
 * @property {number} largest The scale past which fitting does not enlarge.
 * @property {number} [leeway] How far from the centre the focus may stray, as a share of the window.
 */

const CLOSEST = 140;
const EASING = 0.25;

/** @param {Box} box @param {Box} part */
const scaleToFit = (box, part) => Math.min(box.width / part.width, box.height / part.height);

/** Where a view looks, and how closely: `scale` is pixels to a world unit. */
export class Camera {
  x = 0;
  y = 0;
  scale = 0;
  moving = false;
  /** Null until the view or the user chooses. @type {"fit" | "follow" | "free" | null} */
  mode = null;
  /** The user's own zoom, which following keeps. @type {number | null} */
  #zoom = null;
  #target = { x: 0, y: 0, scale: 0 };
  #farthest = 0;

  /** Moves one frame towards where the mode wants it. @param {Framing} framing @param {{ fast: boolean, glide: boolean }} pace */
  aim({ box, world, home, focus, readable, largest, leeway = 0.38 }, { fast, glide }) {
    const fitted = Math.min(scaleToFit(box, home), largest);
    this.#farthest = Math.min(fitted, scaleToFit(box, world));
    const target = this.#target;
    if (this.mode === "follow" && focus && !(fast && this.#zoom === null)) {
      const scale = this.#zoom ?? Math.max(fitted, readable);
      const strays =
        Math.abs(focus[0] - target.x) * scale > box.width * leeway ||
        Math.abs(focus[1] - target.y) * scale > box.height * leeway;
      if (strays || scale !== target.scale) [target.x, target.y] = focus;
      target.scale = scale;
    } else if (this.mode !== "free") {
      [target.x, target.y] = centreOf(home);
      target.scale = fitted;
    }
    /** @param {number} centre @param {number} first @param {number} size @param {number} pixels */
    const within = (centre, first, size, pixels) => {
      const half = Math.min(size, pixels / target.scale) / 2;
      return clamp(centre, first + half, first + size - half);
    };
    target.x = within(target.x, world.x, world.width, box.width);
    target.y = within(target.y, world.y, world.height, box.height);

    const away = Math.hypot(target.x - this.x, target.y - this.y) * target.scale;
    const near = away < 2 * box.width && Math.abs(Math.log(target.scale / this.scale)) < 2;
    const arrived = away < 0.5 && Math.abs(target.scale / this.scale - 1) < 0.002;
    this.moving = glide && this.mode !== "free" && near && !arrived;
    for (const key of /** @type {const} */ (["x", "y", "scale"])) {
      this[key] = this.moving ? this[key] + (target[key] - this[key]) * EASING : target[key];
    }
  }

  /** Whether it shows the part that matters, as it does until it is steered. */
  get isFitted() {
    return (this.mode ?? "fit") === "fit";
  }

  fit() {
    this.mode = "fit";
    this.#zoom = null;
  }

  /** Looks where the user has steered another camera. @param {Camera} other */
  imitate(other) {
    this.mode = other.mode;
    this.#zoom = other.#zoom;
    if (other.mode !== "free") return;
    this.scale = other.scale;
    this.lookAt([other.x, other.y]);
  }

  /** Stays where it is. */
  hold() {
    this.pan(0, 0);
  }

  /** @param {number} right @param {number} down In pixels. */
  pan(right, down) {
    this.lookAt([this.x - right / this.scale, this.y - down / this.scale]);
  }

  /** @param {Point} point In world units. */
  lookAt([x, y]) {
    this.mode = "free";
    Object.assign(this, Object.assign(this.#target, { x, y, scale: this.scale }));
  }

  /** @param {Box} box @param {Point} point In world units. */
  reveal(box, point) {
    if (!contains(box, this.toScreen(box, point))) this.lookAt(point);
  }

  /** Keeps the point that is `offset` pixels from the window's centre in place. @param {number} factor @param {Point} offset */
  zoom(factor, [right, down] = [0, 0]) {
    const scale = clamp(this.scale * factor, this.#farthest, Math.max(CLOSEST, this.#farthest));
    const [shift, follows] = [1 / this.scale - 1 / scale, this.mode === "follow"];
    this.#zoom = this.scale = scale;
    this.lookAt([this.x + right * shift, this.y + down * shift]);
    if (follows) this.mode = "follow";
  }

  /** @param {Box} box @param {Point} point @returns {Point} */
  toScreen(box, [x, y]) {
    const [middleX, middleY] = centreOf(box);
    return [middleX + (x - this.x) * this.scale, middleY + (y - this.y) * this.scale];
  }

  /** @param {Box} box @param {Point} point @returns {Point} */
  toWorld(box, [x, y]) {
    const [middleX, middleY] = centreOf(box);
    return [this.x + (x - middleX) / this.scale, this.y + (y - middleY) / this.scale];
  }
}

// The marks that every view is drawn with.
import { clamp } from "../clamp.js";
import { CURRENT, UNSEEN, VISITED, WAITING } from "../engine/run.js";
import { FONT } from "./palette.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Point} Point */
/** @typedef {import("./scene.js").Box} Box */
/** @typedef {{ size?: number, colour?: string, bold?: boolean, align?: CanvasTextAlign, maxWidth?: number }} TextStyle */

let typeface = FONT;
/** The width of a digit in each typeface. @type {Map<string, number>} */
const digits = new Map();
// Until a web font arrives, it is another that gets measured.
globalThis.document?.fonts.addEventListener("loadingdone", () => digits.clear());

/** Whatever `draw` writes or measures is in this typeface. @template T @param {string} family @param {() => T} draw */
export function inTypeface(family, draw) {
  typeface = family || FONT;
  try {
    return draw();
  } finally {
    typeface = FONT;
  }
}

/** For a context's `font`. @param {number} size */
export const font = (size, bold = true) => `${bold ? 600 : 400} ${Math.round(size)}px ${typeface}`;

/** The width of a number in bold type of size 1. System fonts differ by a quarter. @param {number | string} number */
export function widthOf(number) {
  let digit = digits.get(typeface);
  if (!digit) {
    const context = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    context.font = font(100);
    digit = context.measureText("0").width / 100;
    digits.set(typeface, digit);
  }
  return String(number).length * digit;
}

/** @param {Pick<Scene, "context" | "palette">} scene @param {string | number} words @param {Point} point @param {TextStyle} [style] */
export function text({ context, palette }, words, [x, y], style = {}) {
  const { size = 12, colour = palette.muted, bold = false, align = "center", maxWidth } = style;
  context.font = font(size, bold);
  context.textAlign = align;
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.fillText(String(words), x, y + size * 0.04, maxWidth);
}

/** The width of some words in bold type of 12 px. @param {Pick<Scene, "context">} scene @param {string} words */
export function measure({ context }, words) {
  context.font = font(12);
  return context.measureText(words).width;
}

/** Strokes the path that `trace` makes. @param {Pick<Scene, "context">} scene @param {string} colour @param {number} width @param {() => void} trace @param {number[]} [dash] */
export function stroke({ context }, colour, width, trace, dash = []) {
  context.beginPath();
  trace();
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = dash.length ? "butt" : "round";
  context.lineJoin = "round";
  context.setLineDash(dash);
  context.stroke();
}

/** Strokes a move's path. One that costs nothing is a double line, like an equals sign. @param {Pick<Scene, "context" | "palette">} scene @param {string} colour @param {number} width @param {() => void} trace @param {boolean} isFree @param {number[]} [dash] */
export function link(scene, colour, width, trace, isFree, dash) {
  stroke(scene, colour, isFree ? width + 3 : width, trace, dash);
  if (isFree) stroke(scene, scene.palette.paper, 1.75, trace);
}

/** @param {Pick<Scene, "context">} scene @param {Point} from @param {Point} to */
export function segment({ context }, from, to) {
  context.moveTo(...from);
  context.lineTo(...to);
}

/** @param {Pick<Scene, "context">} scene @param {string} colour @param {Box} box @param {number} [radius] */
export function fill({ context }, colour, { x, y, width, height }, radius = 0) {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/** @param {Pick<Scene, "context">} scene @param {string} colour @param {number} width @param {Box} box @param {number} radius @param {number[]} [dash] */
export function outline(scene, colour, width, box, radius, dash) {
  const trace = () => scene.context.roundRect(box.x, box.y, box.width, box.height, radius);
  stroke(scene, colour, width, trace, dash);
}

/** @param {Point} centre @param {number} width @param {number} [height] @returns {Box} */
export function around([x, y], width, height = width) {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** @param {Box} box @param {number} margin */
export function grow({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** @param {Scene} scene @param {Box} box @param {() => void} draw */
export function clipped({ context }, { x, y, width, height }, draw) {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  draw();
  context.restore();
}

/** A state's colour, and that of text on it. @param {Scene} scene @param {import("../engine/run.js").Facts} facts */
export function coloursOf({ palette, at, run }, { status, value, onRoute }) {
  if (onRoute) return [palette.route, palette.onStrong];
  if (status === UNSEEN) return [palette.unseen, palette.muted];
  if (status === WAITING) return [palette.waiting, palette.onWaiting];
  if (status === CURRENT) return [palette.current, palette.onStrong];
  const flat = run.problem.frontier === "calls";
  return [flat ? palette.shade(4, 8) : palette.shade(value, at.deepest), palette.ink];
}

/** The colour of a state that is only a speck, where a pale shade would be lost. @param {Scene} scene @param {import("../engine/run.js").Facts} facts */
export const markColour = (scene, facts) =>
  facts.status === VISITED && !facts.onRoute ? scene.palette.deep : coloursOf(scene, facts)[0];

/** A state: dashed while it waits, ringed while it is current. @param {Scene} scene @param {import("../engine/run.js").Facts} facts @param {Box} box @param {number} radius */
export function tile(scene, facts, box, radius, isTight = box.width < 22) {
  const { palette } = scene;
  fill(scene, coloursOf(scene, facts)[0], box, radius);
  if (box.width < 9 || facts.onRoute) return;
  if (facts.status === WAITING) {
    outline(scene, palette.waitingEdge, 1, grow(box, -0.5), radius, [3, 2]);
  } else if (facts.status === CURRENT) {
    // In a narrow tile the ring goes outside, clear of the number.
    const [colour, margin] = isTight ? [palette.current, 2] : [palette.onStrong, -2.5];
    outline(scene, colour, 1.25, grow(box, margin), Math.max(0, radius + margin));
  }
}

/** The mark of the state that the user has selected. @param {Scene} scene @param {Box} box @param {number} radius */
export function selection(scene, box, radius) {
  outline(scene, scene.palette.paper, 5, grow(box, 2), radius + 2);
  outline(scene, scene.palette.ink, 2, grow(box, 2), radius + 2);
}

/** A small label. `limits` keeps it between two x values. @param {Scene} scene @param {string} words @param {Point} centre @param {string} colour @param {Point} [limits] */
export function chip(scene, words, [x, y], colour, [left, right] = [0, scene.width]) {
  const width = measure(scene, words) + 14;
  /** @type {Point} */
  const centre = [clamp(x, left + width / 2 + 1, right - width / 2 - 1), y];
  fill(scene, scene.palette.paper, around(centre, width, 20), 10);
  outline(scene, colour, 1.25, around(centre, width, 20), 10);
  text(scene, words, centre, { colour, bold: true });
}

/** The colour of the move that this step tried. @param {Scene} scene */
export function moveColour({ at, palette }) {
  if (at.event?.kind === "skip") return palette.rejected;
  if (at.event?.kind === "path") return palette.route;
  return at.event?.kind === "enqueue" ? palette.waitingEdge : palette.accent;
}

/** The mark of a rejected move. @param {Scene} scene @param {Point} centre @param {number} reach */
export function cross(scene, [x, y], reach) {
  const trace = () => {
    for (const side of [-reach, reach])
      segment(scene, [x - reach, y - side], [x + reach, y + side]);
  };
  stroke(scene, scene.palette.paper, reach * 1.1, trace);
  stroke(scene, scene.palette.rejected, Math.max(1.75, reach / 2), trace);
}

/**
 * The move that this step tried, drawn as far as the animation has come. It ends in an arrowhead,
 * or in a cross if it was rejected. `reach` is half the width of the cross.
 * @param {Scene} scene @param {Point} from @param {Point} bend @param {Point} to
 */
export function move(scene, from, bend, to, { isFree = false, reach = 5 } = {}) {
  const { context, palette, phase } = scene;
  const [rejected, colour] = [scene.at.event?.kind === "skip", moveColour(scene)];
  const share = Math.max(0.05, phase);
  /** @param {Point} a @param {Point} b @returns {Point} */
  const between = (a, b) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
  const control = between(from, bend);
  const [x, y] = between(control, between(bend, to));
  const heading = Math.atan2(y - control[1], x - control[0]);
  const shaft = () => {
    context.moveTo(...from);
    context.quadraticCurveTo(...control, x, y);
  };
  const tip = () => {
    for (const side of [-1, 1]) {
      const angle = heading + side * 0.5;
      segment(scene, [x, y], [x - 9 * Math.cos(angle), y - 9 * Math.sin(angle)]);
    }
  };
  stroke(scene, palette.paper, 5, shaft);
  if (!rejected) stroke(scene, palette.paper, 5.5, tip);
  link(scene, colour, 2, shaft, isFree, rejected ? [5, 3] : []);
  if (rejected) cross(scene, [x, y], reach);
  else stroke(scene, colour, 2.5, tip);
}

/** A control point that bows a move sideways. @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function bow([x, y], [toX, toY], share) {
  const side = toX < x ? -share : share;
  return [(x + toX) / 2 + (toY - y) * side, (y + toY) / 2 - (toX - x) * side];
}

// What stays as it is under an animation, kept as pixels.

/** By the context that it is a copy of. @type {WeakMap<CanvasRenderingContext2D, HTMLCanvasElement>} */
const copies = new WeakMap();

/** Puts one canvas's pixels in place of another's. @param {HTMLCanvasElement} from @param {CanvasRenderingContext2D} to */
function copy(from, to) {
  to.save();
  to.resetTransform();
  to.clearRect(0, 0, from.width, from.height);
  to.drawImage(from, 0, 0);
  to.restore();
}

/**
 * Calls `draw` for the first frame of a step's animation, and copies the result in the others.
 * @param {import("./scene.js").Scene} scene @param {() => void} draw It must not depend on the phase.
 */
export function backdrop({ context, phase, onlyPhaseChanged }, draw) {
  if (phase === 1) return draw();
  const { width, height } = context.canvas;
  const kept = copies.get(context) ?? document.createElement("canvas");
  const fits = copies.has(context) && kept.width === width && kept.height === height;
  if (fits && onlyPhaseChanged) return copy(kept, context);
  draw();
  if (!fits) copies.set(context, Object.assign(kept, { width, height }));
  copy(context.canvas, /** @type {CanvasRenderingContext2D} */ (kept.getContext("2d")));
}

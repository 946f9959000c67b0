// Pan, zoom and tap. As on an embedded map, the wheel alone and one finger scroll the page.
import { clamp } from "../clamp.js";

/** @typedef {import("../views/scene.js").Point} Point */

/** @typedef {{ move: (point: Point) => void, end: () => void, cancel: () => void }} Drag */

/**
 * @typedef {object} Handlers
 * @property {(point: Point, isFinger: boolean) => Drag | null} grab Takes a drag for itself, instead of panning.
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, point: Point) => void} zoom
 * @property {(point: Point) => void} tap
 * @property {(point: Point | null) => void} hover Follows a mouse with no button down.
 * @property {() => boolean} ownsWheel
 */

const TAP_SLOP = 6;

/** @param {HTMLElement} surface @param {Handlers} handlers */
export function watchGestures(surface, handlers) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let travelled = 0;
  /** @type {Drag | null} */
  let drag = null;

  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width } = surface.getBoundingClientRect();
    // A slide or a projector may scale the whole player.
    const zoom = width / surface.clientWidth;
    return [(clientX - left) / zoom, (clientY - top) / zoom];
  };
  const grip = () => {
    const [a, b = a] = pointers.values();
    return {
      x: (a[0] + b[0]) / 2,
      y: (a[1] + b[1]) / 2,
      span: Math.hypot(a[0] - b[0], a[1] - b[1]),
    };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    travelled = pointers.size ? TAP_SLOP : 0;
    // A second finger means that the first was the start of a pinch.
    drag?.cancel();
    drag =
      pointers.size || event.button
        ? null
        : handlers.grab(pointOf(event), event.pointerType !== "mouse");
    pointers.set(event.pointerId, pointOf(event));
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    handlers.hover(pointers.size || event.pointerType === "touch" ? null : pointOf(event));
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pointOf(event));
    if (drag) return drag.move(pointOf(event));
    const after = grip();
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    if (travelled < TAP_SLOP) return;
    handlers.pan(after.x - before.x, after.y - before.y);
    if (before.span && after.span) handlers.zoom(after.span / before.span, [after.x, after.y]);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    const tapped = pointers.delete(event.pointerId) && travelled < TAP_SLOP;
    if (drag) drag[event.type === "pointerup" ? "end" : "cancel"]();
    else if (tapped && event.type === "pointerup") handlers.tap(pointOf(event));
    drag = null;
  };
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", () => handlers.hover(null));

  const active = { passive: false };
  surface.addEventListener(
    "touchmove",
    (event) => (drag || event.touches.length > 1) && event.preventDefault(),
    active,
  );
  surface.addEventListener(
    "wheel",
    (event) => {
      if (!(event.ctrlKey || event.metaKey || handlers.ownsWheel())) return;
      event.preventDefault();
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return handlers.pan(-event.deltaX, 0);
      const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
      handlers.zoom(Math.exp(-clamp(pixels, -30, 30) / 100), pointOf(event));
    },
    active,
  );
}

// The canvas that a view draws on.
import { centreOf } from "../views/scene.js";
import { freshContext, h } from "./dom.js";
import { watchGestures } from "./gestures.js";

/** @typedef {import("./parts.js").Player} Player */

/** @param {Player} player @returns {import("./parts.js").Part} */
export function stage(player) {
  const label = player.t.picture;
  const canvas = h("canvas", { tabindex: 0, role: "img", "aria-label": label });
  watchGestures(canvas, {
    pan: (right, down) => player.steer((camera) => camera.pan(right, down)),
    zoom: (factor, point) =>
      player.steer((camera, view) => {
        const [x, y] = centreOf(view.boxAt(point));
        camera.zoom(factor, [point[0] - x, point[1] - y]);
      }),
    tap: (point) =>
      player.steer((_, view) => {
        if (view.press?.(point)) return;
        const state = view.stateAt(point);
        player.select(state === player.selected ? null : state);
      }),
    ownsWheel: () => player.ownsWheel(),
  });
  return {
    element: h("div", { class: "stage" }, canvas),
    render(frame) {
      if (frame.progressOnly) return;
      const surface = freshContext(canvas);
      if (surface.width > 100 && surface.height > 60) player.view?.draw({ ...frame, ...surface });
    },
  };
}

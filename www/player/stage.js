// The canvas that a view draws on.

import { assign, button, freshContext, h, setText } from "../dom.js";
import { inTypeface } from "../views/pen.js";
import { centreOf } from "../views/scene.js";
import { EditingKeys } from "./editing-keys.js";
import { watchGestures } from "./gestures.js";

/** @typedef {import("./parts.js").Player} Player */

/** @param {Player} player @param {boolean} [isRival] Whether it shows the search beside the player's own. @returns {import("./parts.js").Part} */
export function stage(player, isRival = false) {
  const label = player.t.picture;
  const canvas = h("canvas", { tabindex: 0, role: "img", "aria-label": label });
  /** @param {import("../views/scene.js").Point} point */
  const tap = (point) =>
    player.steer((_, view) => {
      if (view.press?.(point) || player.editing?.tap(point)) return;
      const { tool, pick } = player.presented;
      if (tool) return tool.tap?.(point);
      const state = player.stateAt(point);
      if (pick) return state !== null && !view.isBlank?.(point) && pick(state);
      player.select(state === player.selected ? null : state);
      // Where the panels stack, the answer to a tap would be out of sight.
      if (player.selected !== null)
        player.element
          .querySelector(".reasons")
          ?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    });
  watchGestures(canvas, {
    grab: (point, isFinger) =>
      (player.run && player.presented.tool?.grab(point)) ??
      player.editing?.grab(point, isFinger, () => tap(point)) ??
      null,
    pan(right, down) {
      // A bare figure has no Fit button that would bring a picture back.
      if (player.look.bare && player.view?.camera.isFitted) return;
      player.steer((camera) => camera.pan(right, down));
    },
    zoom: (factor, point) =>
      player.steer((camera, view) => {
        const [x, y] = centreOf(view.boxAt(point));
        camera.zoom(factor, [point[0] - x, point[1] - y]);
      }),
    tap,
    hover(point) {
      player.hover(point);
      const grip = point && player.editing?.gripAt(point);
      if (point) canvas.style.cursor = grip ? (grip.isPiece ? "grab" : "pointer") : "";
    },
    ownsWheel: () => player.presented.ownsWheel?.() ?? false,
  });
  const keys = new EditingKeys(player);
  let lastHint = "";
  canvas.onfocus = canvas.onblur = canvas.onpointerdown = () => keys.end();
  canvas.onkeydown = (event) => {
    // Letters go by their place on the keyboard, so that they work while it types Hangul.
    const letter = /^Key(.)$/.exec(event.code)?.[1];
    const key = letter ? (event.shiftKey ? letter : letter.toLowerCase()) : event.key;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (player.presented.tool?.key(key) || keys.press(key)) event.preventDefault();
  };
  // It lies on the picture, since a projector and a lesson on a phone have no top bar.
  const levels = button(player.t.graph.levels, () => player.showLevels(!player.levels), {
    class: "levels",
    hidden: true,
  });
  return {
    element: h("div", { class: "stage", part: "picture" }, canvas, !isRival && levels),
    render(frame) {
      const view = isRival ? player.rivalView : player.view;
      if (frame.progressOnly && !(view?.isProvisional && frame.run.complete)) return;
      const { run } = frame;
      player.editing?.lastGrip?.bequeath?.(run);
      // A script may have set a smaller input meanwhile.
      if (Number(keys.cursor) >= run.rows * run.columns * run.layers) keys.end();
      // The two pictures of a comparison share one hint, so each clears only its own.
      const hint = canvas.matches(":focus-visible") ? keys.hint : "";
      if (hint || player.keysHint.textContent === lastHint) setText(player.keysHint, hint);
      lastHint = hint;
      const ringed = keys.cursor === null ? frame.ringed : [keys.cursor];
      const surface = freshContext(canvas);
      if (isRival && player.view) view?.camera.imitate(player.view.camera);
      if (surface.width > 100 && surface.height > 60)
        inTypeface(getComputedStyle(canvas).fontFamily, () =>
          view?.draw({ ...frame, ...surface, ringed }),
        );
      levels.style.right = `${view?.cornerInset ?? 0}px`;
      assign(levels, {
        hidden: view?.hasLevels && !player.presented.tool ? null : "",
        "aria-pressed": String(frame.levels),
      });
    },
  };
}

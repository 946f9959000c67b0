// The picture, with its camera buttons and the answer.
import { centreOf } from "../views/scene.js";
import { freshContext, h, iconButton, setText } from "./dom.js";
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
    tap: (point) => player.steer((_, view) => view.press?.(point)),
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

/** @param {Player} player @returns {import("./parts.js").Part} */
export function topBar(player) {
  const { t, playback } = player;
  const answer = h("strong");
  const reveal = h(
    "button",
    { type: "button", class: "link", onclick: () => playback.jump(playback.to) },
    t.skipToAnswer,
  );
  const progress = h("progress", { "aria-label": t.recording });
  const recording = h("span", { class: "recording" }, progress, t.recording);
  const follow = iconButton("follow", t.follow, () => player.toggleFollow());
  const tools = h(
    "div",
    { class: "tools" },
    iconButton("zoomOut", t.zoomOut, () => player.steer((camera) => camera.zoom(1 / 1.6))),
    iconButton("zoomIn", t.zoomIn, () => player.steer((camera) => camera.zoom(1.6))),
    iconButton("fit", t.fit, () => player.steer((camera) => camera.fit())),
    follow,
  );
  return {
    element: h(
      "div",
      { class: "top" },
      h("div", { class: "answer" }, answer, reveal, recording),
      tools,
    ),
    render({ run, at }) {
      const done = at.event?.kind === "done";
      const numbers = done ? (run.output ?? "").split(/\s/, 2).map(Number) : [];
      setText(answer, done ? t.problems[run.problem.id].answer(numbers) : "");
      answer.hidden = !done;
      reveal.hidden = done || !run.complete || playback.to < run.length;
      recording.hidden = run.complete;
      const states =
        run.rows * run.columns * run.layers * (run.problem.view === "stones" ? 1 / 3 : 1);
      if (!run.complete) progress.value = run.at(run.length).visits / states;
      follow.setAttribute("aria-pressed", String(player.view?.camera.mode === "follow"));
    },
  };
}

// The answer, the totals and the camera buttons, above the picture.

import { button, h, iconButton, linkButton, setText } from "../dom.js";
import { showShortcuts } from "../panels/shortcuts.js";
import { answerOf, totalsOf } from "../panels/story.js";
import { LONGEST_ROUTE_TOLD, showWholeRoute } from "../panels/whole-route.js";
import { nameOf } from "../variants.js";
import { resetButton } from "./reset-button.js";

/** @param {import("./parts.js").Player} player @returns {import("./parts.js").Part} */
export function topBar(player) {
  const { t, playback } = player;
  const answer = h("strong");
  const reveal = linkButton(t.skipToAnswer, () => playback.jump(playback.to));
  const part = button("", () => player.showMoment(), { class: "link", hidden: true });
  const route = button(t.wholeRoute, () => player.run && showWholeRoute(player, player.run.route), {
    class: "link to-route",
    hidden: true,
  });
  const summary = h("span", { class: "summary" });
  const progress = h("progress", { "aria-label": t.recording });
  const recording = h("span", { class: "recording" }, progress, t.recording);
  const totals = h("span", { class: "totals" });
  const follow = iconButton("follow", t.follow, () => player.toggleFollow());
  const fit = iconButton("fit", t.fit, () => player.steer((camera) => camera.fit()));
  const reset = resetButton(player);
  const tools = h(
    "div",
    { class: "tools" },
    h("slot", { name: "tools" }),
    reset.element,
    iconButton("zoomOut", t.zoomOut, () => player.zoom(-1)),
    iconButton("zoomIn", t.zoomIn, () => player.zoom(1)),
    fit,
    follow,
    iconButton("help", t.help, () => showShortcuts(player)),
  );
  return {
    element: h(
      "div",
      { class: "top" },
      h("div", { class: "answer" }, answer, reveal, part, summary, recording),
      route,
      totals,
      tools,
      player.keysHint,
    ),
    render(frame) {
      const { run, at, shows } = frame;
      reset.render(frame);
      const done =
        at.event?.kind === "done" || (player.presented.tool !== undefined && run.complete);
      const { comparison } = player;
      setText(answer, done ? answerOf(run, t) : "");
      // A program's output gets the colour of an answer only if it is known to be right.
      answer.classList.toggle("neutral", run.recorded !== null && !run.recorded.accepted);
      const name = run.options.variant && !comparison ? `${nameOf(run, t)} · ` : "";
      setText(totals, comparison || !shows("totals", true) ? "" : name + totalsOf(run, at, t));
      answer.hidden = !done || comparison !== null;
      route.hidden = answer.hidden || run.route.length <= LONGEST_ROUTE_TOLD;
      reveal.hidden = done || !run.complete || playback.to < run.length || comparison !== null;
      setText(part, comparison?.momentLabel(t) ?? "");
      part.hidden = !comparison?.moment;
      setText(summary, comparison?.settled ? comparison.summary(t) : "");
      recording.hidden = comparison ? comparison.settled : run.complete;
      if (!run.complete) progress.value = run.at(run.length).visits / run.reachable;
      fit.classList.toggle("needed", player.view?.camera.isFitted === false);
      follow.setAttribute("aria-pressed", String(player.view?.camera.mode === "follow"));
    },
  };
}

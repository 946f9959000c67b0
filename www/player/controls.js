import { changeDetector } from "../changes.js";
import { expander, h, iconButton, options, setText, setValue } from "../dom.js";
import { grouped } from "../locales/format.js";
import { playButton } from "./play-button.js";
import { SPEEDS } from "./playback.js";
import { scrubber } from "./scrubber.js";

/** @param {import("./parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("./parts.js").Part} */
export function controls(player, problem) {
  const { t, playback } = player;
  const timeline = scrubber(player);
  const play = playButton(player);
  const transport = h(
    "div",
    { class: "transport" },
    iconButton("first", t.first, () => playback.jump(0)),
    iconButton("back", t.back, () => playback.advance(false)),
    play.element,
    iconButton("forward", t.forward, () => playback.advance(true)),
    iconButton("last", t.last, () => playback.jump(playback.to)),
  );

  const units = Object.entries(t.units).filter(
    ([id]) => id !== "level" || problem.frontier !== "calls",
  );
  const unit = h("select", { "aria-label": t.stepBy, title: t.stepBy }, ...options(units));
  unit.onchange = () => playback.stepBy(/** @type {import("./pacing.js").Unit} */ (unit.value));

  const speed = h("select", { "aria-label": t.speed, title: t.speed });
  speed.onchange = () => {
    playback.chosenSpeed = Number(speed.value) || null;
    player.invalidate();
  };

  const step = h("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": t.stepNumber,
    autocomplete: "off",
  });
  /** While the box holds anything else, the user is typing in it. */
  let written = "";
  step.onblur = () => {
    written = step.value;
    player.invalidate();
  };
  step.onchange = () => {
    written = step.value;
    const digits = step.value.replace(/[\s,]/g, "");
    if (/^\d+$/.test(digits)) playback.jump(Number(digits));
    player.invalidate();
  };
  // The slider leaves the keys to the player, as the box cannot.
  step.onkeydown = ({ key }) => {
    if (key === "Enter") timeline.element.querySelector("input")?.focus();
  };
  const length = h("span");
  const counter = h("div", { class: "counter" }, step, length);

  const expand = expander(t.moreControls);
  // The picture gives up the room.
  expand.addEventListener("click", () => player.invalidate());
  const rarer = h("div", { class: "rarer" }, unit, speed, counter);

  const speedsChanged = changeDetector();
  return {
    element: h(
      "div",
      { class: "controls", part: "controls" },
      timeline.element,
      transport,
      expand,
      rarer,
    ),
    measure: timeline.measure,
    render(frame) {
      const { run, at } = frame;
      timeline.render(frame);
      play.render(frame);
      const useful = SPEEDS.filter((value) => value <= Math.max(30, run.length / 1.5));
      const { chosenSpeed, chosenUnit } = playback;
      const speeds = [...new Set([...useful, chosenSpeed || 1])].sort((a, b) => a - b);
      const usual = chosenUnit ? t.evenPace : t.gatheringPace;
      if (speedsChanged(usual, ...speeds)) {
        speed.replaceChildren(
          ...options([["", usual]]),
          ...options(speeds.map((value) => [value, t.perSecond(value)])),
        );
      }
      setValue(speed, chosenSpeed || "");
      setValue(unit, units.some(([id]) => id === playback.unit) ? playback.unit : "visit");
      const total = grouped(run.length);
      if (step.value === written) {
        written = grouped(at.step);
        setValue(step, written);
      }
      step.style.width = `${Math.max(3, total.length) + 2}ch`;
      length.className = total.length > 6 ? "long" : "";
      setText(length, `/ ${total}${run.complete ? "" : "…"}`);
    },
  };
}

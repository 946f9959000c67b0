// The timeline: a native range input over a canvas that marks the levels. Where there
// is room to say what it is, it also plots the queue's size.

import { changeDetector } from "../changes.js";
import { assign, freshContext, h, setValue } from "../dom.js";
import * as pen from "../views/pen.js";

/** Half the thumb: the track's ends are this far in. */
const INSET = 8;
const CLOSEST_MARKS = 7;
/** Under the plot the track is this much lower, as the thumb is in controls.css. */
const PLOT_DROP = 9;

/** @param {import("./parts.js").Player} player @returns {import("./parts.js").Part} */
export function scrubber({ t, playback }) {
  const canvas = h("canvas", { "aria-hidden": "true" });
  const range = h("input", { type: "range", "aria-label": t.timeline, title: t.timelineHint });
  range.oninput = () => playback.scrub(range.valueAsNumber);
  const plotName = h("span", { class: "plot-name", "aria-hidden": "true" }, t.plotName);
  let plots = false;
  const trackChanged = changeDetector();
  /** @type {number[]} */
  let marks = [];
  /** The size of the queue, every few pixels. @type {Uint32Array} */
  let sizes = new Uint32Array();

  return {
    element: h("div", { class: "scrubber" }, canvas, plotName, range),
    measure() {
      plots = plotName.offsetWidth > 0;
    },
    render({ run, at, palette }) {
      const surface = freshContext(canvas);
      const last = Math.min(run.length, playback.to);
      const first = Math.min(playback.from, last);
      assign(range, {
        min: `${first}`,
        max: `${last}`,
        "aria-valuetext": t.stepOf(at.step, run.length),
      });
      setValue(range, at.step);

      const width = surface.width - 2 * INSET;
      const stepsPerPixel = Math.max(1, last - first) / width;
      const xOf = (/** @type {number} */ step) => INSET + (step - first) / stepsPerPixel;
      if (width > 0 && trackChanged(width, first, last, run.serial, plots)) {
        marks = [];
        sizes = plots ? run.sizes(first, last, Math.ceil(width / 3)) : new Uint32Array();
        let step = run.problem.frontier === "calls" ? null : run.find("level", first, true);
        while (step !== null && step <= last) {
          marks.push(xOf(step));
          step = run.find("level", step + Math.floor(CLOSEST_MARKS * stepsPerPixel), true);
        }
      }

      const y = surface.height / 2 + (plots ? PLOT_DROP : 0);
      const tallest = Math.max(1, ...sizes);
      const { context } = surface;
      context.beginPath();
      context.moveTo(INSET, y);
      for (const [index, size] of sizes.entries()) {
        context.lineTo(
          INSET + (index * width) / (sizes.length - 1),
          y - 2 - (size / tallest) * (y - 7),
        );
      }
      context.lineTo(INSET + width, y);
      context.fillStyle = `${palette.waiting}66`;
      context.fill();
      const track = { x: INSET, y: y - 2, width: Math.max(0, width), height: 4 };
      pen.fill(surface, palette.rule, track, 2);
      pen.fill(
        surface,
        palette.accent,
        { ...track, width: Math.min(width, xOf(at.step) - INSET) },
        2,
      );
      pen.stroke(surface, palette.edge, 1, () => {
        for (const x of marks)
          pen.segment(surface, [Math.round(x) + 0.5, y + 5], [Math.round(x) + 0.5, y + 9]);
      });
    },
  };
}

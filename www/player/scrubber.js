// The timeline: a native range input over a canvas that marks the levels.
import * as pen from "../views/pen.js";
import { freshContext, h } from "./dom.js";

/** Half the thumb: the track's ends are this far in. */
const INSET = 8;
const CLOSEST_MARKS = 7;

/** @param {import("./parts.js").Player} player @returns {import("./parts.js").Part} */
export function scrubber({ t, playback }) {
  const canvas = h("canvas", { "aria-hidden": "true" });
  const range = h("input", { type: "range", "aria-label": t.timeline });
  range.oninput = () => playback.jump(range.valueAsNumber);
  let measured = "";
  /** @type {number[]} */
  let marks = [];

  return {
    element: h("div", { class: "scrubber" }, canvas, range),
    render({ run, at, palette }) {
      const last = Math.min(run.length, playback.to);
      const first = Math.min(playback.from, last);
      Object.assign(range, { min: first, max: last, value: at.step });
      range.setAttribute("aria-valuetext", t.stepOf(at.step, run.length));

      const surface = freshContext(canvas);
      const width = surface.width - 2 * INSET;
      const stepsPerPixel = Math.max(1, last - first) / width;
      const xOf = (/** @type {number} */ step) => INSET + (step - first) / stepsPerPixel;
      const key = [width, first, last, run.serial].join();
      if (key !== measured && width > 0) {
        measured = key;
        marks = [];
        let step = run.problem.frontier === "stack" ? null : run.find("level", first, true);
        while (step !== null && step <= last) {
          marks.push(xOf(step));
          step = run.find("level", step + Math.floor(CLOSEST_MARKS * stepsPerPixel), true);
        }
      }

      const y = surface.height / 2 + 6;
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

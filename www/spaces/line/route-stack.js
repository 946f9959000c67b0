// Recovering a route on the line: each state is pushed on the walk back, then all are read off.
import { clamp } from "../../clamp.js";
import * as pen from "../../views/pen.js";

const [HEIGHT, GAP] = [20, 16];

/** @param {import("../../views/scene.js").Scene} scene @param {import("../../views/scene.js").Box} box */
export function drawRouteStack(scene, box) {
  const { run, at, palette, phase, t } = scene;
  const y = box.y + HEIGHT / 2 + 1;
  const reading = at.event?.kind === "done";
  const width = Math.max(HEIGHT + 4, pen.widthOf(Math.max(run.start, run.route[0]) * 2) * 12 + 10);
  const room = Math.max(2, Math.floor(box.width / (width + GAP)) - 1);
  // Only the top of a tall stack shows, which is also where the route begins.
  const states = [...run.route.subarray(Math.max(0, at.recovered - room), at.recovered)];
  const cut = states.length < at.recovered;
  const xOf = (/** @type {number} */ slot) => box.x + width / 2 + slot * (width + GAP);
  const read = reading ? phase * states.length : 0;

  pen.text(scene, reading ? t.legend.route : t.frontiers.stack[0].toLowerCase(), [box.x - 7, y], {
    align: "right",
  });
  if (cut) pen.text(scene, "…", [reading ? xOf(states.length) - width / 2 : xOf(0), y]);
  for (const [index, state] of states.entries()) {
    const [stacked, order] = [index + Number(cut), states.length - 1 - index];
    const share = clamp(read - order, 0, 1);
    const arriving = !reading && order === 0 ? (1 - phase) * 2 * width : 0;
    /** @type {import("../../views/scene.js").Point} */
    const centre = [
      xOf(stacked + (order - stacked) * share) + arriving,
      y + Math.sin(share * Math.PI) * HEIGHT,
    ];
    // A state still on the stack gives way to one that has been read off into its place.
    if (share === 0 && stacked < read) centre[1] += HEIGHT + 2;
    pen.fill(scene, palette.route, pen.around(centre, width, HEIGHT), 5);
    pen.text(scene, state, centre, { colour: palette.onStrong, bold: true });
    if (share === 1 && order)
      pen.text(scene, "→", [centre[0] - (width + GAP) / 2, y], { size: 11 });
  }
}

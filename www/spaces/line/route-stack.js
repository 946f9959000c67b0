// Recovering a route on the line: each state is pushed on the walk back, then all are read off.
import { clamp } from "../../clamp.js";
import * as pen from "../../views/pen.js";

const [HEIGHT, GAP] = [20, 16];
/** The room for the word before the states. */
const NAME = 52;

/** @param {import("../../views/scene.js").Scene} scene */
export function drawRouteStack(scene) {
  const { run, at, palette, phase, t } = scene;
  const box = { x: NAME, width: scene.width - NAME };
  const y = HEIGHT / 2 + 1;
  const reading = at.event?.kind === "done";
  // Only the top of a tall stack shows, which is also where the route begins.
  const states = [];
  let width = HEIGHT + 4;
  for (let index = at.recovered - 1; index >= 0; index--) {
    const wider = Math.max(width, pen.widthOf(run.route[index]) * 12 + 10);
    if (states.length > 1 && (states.length + 1 + Math.sign(index)) * (wider + GAP) > box.width)
      break;
    states.unshift(run.route[index]);
    width = wider;
  }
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
    if (share === 1 && order) pen.text(scene, "→", [centre[0] - (width + GAP) / 2, y]);
  }
}

import { clamp } from "../../clamp.js";
import { isLift } from "./form.js";
import { grip } from "./grip.js";

/** @import { Point } from "../../views/scene.js" */
/** @import { SiteSpace } from "../site-types.js" */

/** How near to the start or the goal a drag must begin, in pixels. */
const REACH = 22;
const [USUAL_MAX, HIGHEST_FLOOR] = [100_000, 1_000_000];

/** Each of a form's numbers, with its least and its most. @param {boolean} lift @param {number[]} values @param {number} max @returns {[string, number, number][]} */
const limitsOf = (lift, values, max) =>
  lift
    ? [
        ["F", Math.max(values[1], values[2]), HIGHEST_FLOOR],
        ["S", 1, values[0]],
        ["G", 1, values[0]],
        ["U", 0, HIGHEST_FLOOR],
        ["D", 0, HIGHEST_FLOOR],
      ]
    : [
        ["N", 0, max],
        ["K", 0, max],
      ];

/** @type {SiteSpace["editor"]} */
export function editor({ problem, search, edit, drag, player, say }) {
  const values = search.input.split(" ").map(Number);
  const limits = limitsOf(isLift(problem), values, Number(search.max || USUAL_MAX));
  const [start, goal] = isLift(problem) ? [1, 2] : [0, 1];
  /** @param {number} index @param {number} value */
  const withNumber = (index, value) =>
    values.with(index, clamp(Math.round(value), limits[index][1], limits[index][2])).join(" ");
  /** @param {Point} point @param {number} reach */
  const gripAt = (point, reach) => {
    const { run, view } = player;
    return run && view && grip({ run, view, point, state: player.stateAt(point), reach });
  };

  return {
    numbers: limits.map(([label, least, most], index) => ({
      id: label,
      label,
      value: values[index],
      least,
      most,
      set: (value) => edit(withNumber(index, value)),
    })),
    grab(point) {
      const held = gripAt(point, REACH);
      let text = search.input;
      const follow = (/** @type {Point} */ to) => {
        text = held?.moveTo(to, null)?.input ?? text;
      };
      return held && drag(follow, () => text);
    },
    tap(point) {
      const text = gripAt(point, Number.POSITIVE_INFINITY)?.moveTo(point, null)?.input;
      if (text) edit(text);
    },
    key(_, [down, right]) {
      if (!down && !right) return false;
      const text = right
        ? withNumber(goal, values[goal] + right)
        : withNumber(start, values[start] - down);
      edit(text);
      say(text);
      return true;
    },
  };
}

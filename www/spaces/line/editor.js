import { clamp } from "../../clamp.js";
import { isLift } from "./form.js";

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
  /** @param {Point} point */
  const positionAt = (point) =>
    (player.view?.camera.toWorld(player.view.boxAt(point), point)[0] ?? 0) - 0.5;
  /** @param {number} position */
  const nearest = (position) =>
    Math.abs(position - values[start]) < Math.abs(position - values[goal]) ? start : goal;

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
      const [index, camera] = [nearest(positionAt(point)), player.view?.camera];
      if (
        !camera ||
        Math.abs(positionAt(point) - values[index]) > Math.max(0.5, REACH / camera.scale)
      )
        return null;
      // Fitting would move the line under the pointer.
      camera.hold();
      let position = values[index];
      const follow = (/** @type {Point} */ to) => {
        position = positionAt(to);
      };
      return drag(follow, () => withNumber(index, position));
    },
    tap(point) {
      player.view?.camera.hold();
      edit(withNumber(nearest(positionAt(point)), positionAt(point)));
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

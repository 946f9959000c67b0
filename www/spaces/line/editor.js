import { clamp } from "../../clamp.js";

/** @import { Point } from "../../views/scene.js" */
/** @import { SiteSpace } from "../site-types.js" */

/** How near to N or K a drag must start, in pixels. */
const REACH = 22;

/** @type {SiteSpace["editor"]} */
export function editor({ search, edit, drag, player, say }) {
  const ends = search.input.split(" ").map(Number);
  const most = Number(search.max || 100_000);
  /** @param {number} index @param {number} position */
  const withEnd = (index, position) => ends.with(index, clamp(position, 0, most)).join(" ");
  /** @param {Point} point */
  const positionAt = (point) =>
    (player.view?.camera.toWorld(player.view.boxAt(point), point)[0] ?? 0) - 0.5;
  /** @param {number} position */
  const nearest = (position) =>
    Math.abs(position - ends[0]) < Math.abs(position - ends[1]) ? 0 : 1;

  return {
    numbers: ["N", "K"].map((label, index) => ({
      id: label,
      label,
      value: ends[index],
      least: 0,
      most,
      set: (value) => edit(withEnd(index, value)),
    })),
    grab(point) {
      const [index, camera] = [nearest(positionAt(point)), player.view?.camera];
      if (
        !camera ||
        Math.abs(positionAt(point) - ends[index]) > Math.max(0.5, REACH / camera.scale)
      )
        return null;
      // Fitting would move the line under the pointer.
      camera.hold();
      const moved = [...ends];
      const follow = (/** @type {Point} */ to) => {
        moved[index] = clamp(Math.round(positionAt(to)), 0, most);
      };
      return drag(follow, () => moved.join(" "));
    },
    tap(point) {
      player.view?.camera.hold();
      edit(withEnd(nearest(positionAt(point)), Math.round(positionAt(point))));
    },
    key(_, [down, right]) {
      if (!down && !right) return false;
      const text = right ? withEnd(1, ends[1] + right) : withEnd(0, ends[0] - down);
      edit(text);
      say(text);
      return true;
    },
  };
}

import { clamp } from "../../clamp.js";
import { ARROWS, liveDrag } from "./tool.js";

/** How near to N or K a drag must start, in pixels. */
const REACH = 22;

/** @param {import("./tool.js").Bench} bench @returns {import("./tool.js").Tool} */
export function lineTool({ workspace, player, say }) {
  const ends = workspace.ownSearch.input.split(" ").map(Number);
  const most = Number(workspace.ownSearch.max || 100_000);
  /** @param {number} index @param {number} position */
  const set = (index, position) =>
    workspace.edit(ends.with(index, clamp(position, 0, most)).join(" "));
  /** @param {import("../../views/scene.js").Point} point */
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
      set: (value) => set(index, value),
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
      const follow = (/** @type {typeof point} */ to) => {
        moved[index] = clamp(Math.round(positionAt(to)), 0, most);
      };
      return liveDrag(workspace, follow, () => moved.join(" "));
    },
    tap(point) {
      player.view?.camera.hold();
      set(nearest(positionAt(point)), Math.round(positionAt(point)));
    },
    key(key) {
      if (!ARROWS[key]) return false;
      const [down, right] = ARROWS[key];
      if (right) set(1, ends[1] + right);
      else set(0, ends[0] - down);
      say(workspace.text);
      return true;
    },
  };
}

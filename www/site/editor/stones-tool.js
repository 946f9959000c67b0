import { clamp } from "../../clamp.js";
import { StonesView } from "../../spaces/stones/view.js";
import { contains } from "../../views/scene.js";
import { liveDrag } from "./tool.js";

const LARGEST_PILE = 1000;
const PIXELS_PER_STONE = 6;

/** @param {import("./tool.js").Bench} bench @returns {import("./tool.js").Tool} */
export function stonesTool({ workspace, player, say }) {
  const piles = workspace.ownSearch.input.split(" ").map(Number);
  /** @param {number} index @param {number} size */
  const withPile = (index, size) => piles.with(index, clamp(size, 1, LARGEST_PILE)).join(" ");

  return {
    numbers: ["A", "B", "C"].map((label, index) => ({
      id: label,
      label,
      value: piles[index],
      least: 1,
      most: LARGEST_PILE,
      set: (size) => workspace.edit(withPile(index, size)),
    })),
    grab(from) {
      const boxes = player.view instanceof StonesView ? player.view.piles.boxes : [];
      const index = boxes.findIndex((box) => contains(box, from));
      if (index < 0) return null;
      // A press that goes nowhere adds one stone.
      let added = 1;
      let dragged = false;
      const follow = (/** @type {typeof from} */ [, y]) => {
        const stones = Math.round((from[1] - y) / PIXELS_PER_STONE);
        dragged ||= stones !== 0;
        if (dragged) added = stones;
      };
      return liveDrag(workspace, follow, () => withPile(index, piles[index] + added));
    },
    key(key) {
      const index = ["a", "b", "c"].indexOf(key.toLowerCase());
      if (index < 0) return false;
      workspace.edit(withPile(index, piles[index] + (key === key.toLowerCase() ? 1 : -1)));
      say(workspace.text);
      return true;
    },
  };
}

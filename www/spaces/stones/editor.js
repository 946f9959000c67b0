import { clamp } from "../../clamp.js";
import { contains } from "../../views/scene.js";
import { PILE_NAMES } from "./piles.js";
import { StonesView } from "./view.js";

/** @import { Point } from "../../views/scene.js" */
/** @import { SiteSpace } from "../site-types.js" */

const LARGEST_PILE = 1000;
const PIXELS_PER_STONE = 6;

/** @type {SiteSpace["editor"]} */
export function editor({ search, edit, drag, player, say }) {
  const piles = search.input.split(" ").map(Number);
  /** @param {number} index @param {number} size */
  const withPile = (index, size) => piles.with(index, clamp(size, 1, LARGEST_PILE)).join(" ");

  return {
    numbers: PILE_NAMES.map((label, index) => ({
      id: label,
      label,
      value: piles[index],
      least: 1,
      most: LARGEST_PILE,
      set: (size) => edit(withPile(index, size)),
    })),
    grab(from) {
      const boxes = player.view instanceof StonesView ? player.view.piles.boxes : [];
      const index = boxes.findIndex((box) => contains(box, from));
      if (index < 0) return null;
      // A press that goes nowhere adds one stone.
      let added = 1;
      let dragged = false;
      const follow = (/** @type {Point} */ [, y]) => {
        const stones = Math.round((from[1] - y) / PIXELS_PER_STONE);
        dragged ||= stones !== 0;
        if (dragged) added = stones;
      };
      return drag(follow, () => withPile(index, piles[index] + added));
    },
    key(key) {
      const index = PILE_NAMES.indexOf(key.toUpperCase());
      if (index < 0) return false;
      const text = withPile(index, piles[index] + (key === key.toLowerCase() ? 1 : -1));
      edit(text);
      say(text);
      return true;
    },
  };
}

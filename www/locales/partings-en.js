// Why two searches part, for each variant that has such a moment.
import { counted } from "./format.js";

/** @typedef {import("../player/comparison.js").Parting} Parting */

/** @type {Record<string, (d: Parting) => string>} */
export const partings = {
  "no-recount": (d) =>
    `The right search adds a tie at ${d.state}, for ${d.right} routes in all; the mistaken one ignores ties, and stays at ${d.wrong}.`,
  "count-plus-one": (d) =>
    `The right search adds every route of the tie at ${d.state}, for ${d.right} in all; the mistaken one adds only 1, for ${d.wrong}.`,
  "never-past-target": (d) =>
    `The right search goes to ${d.state} and comes back; the mistaken one ends its line before ${d.state}, so it never gets there.`,
  "first-visit-final": (d) =>
    `The right search has ${d.state} at time ${d.right}; the mistaken one ${d.reached ? `got there first at time ${d.wrong}, and never lowers it` : "never gets there"}.`,
  "seen-per-pile": (d) =>
    `The right search enters ${d.state}, a new state; the mistaken one skips it, having seen each of the three sizes in other states.`,
  "visited-2d": (d) =>
    `The right search enters ${d.cell} with ${counted(d.breaks, "wall")} broken; the mistaken one skips it, having seen that cell with ${d.seenWith} broken.`,
  "stack-for-queue": (d) =>
    `The right search reaches ${d.state} at distance ${d.right}; taking the newest state first, the mistaken one ${d.reached ? `gets there the long way, at ${d.wrong}` : "never comes back for it"}.`,
  "goal-after-move": (d) =>
    `The start, ${d.cell}, is the goal. The right search sees that at once; the mistaken one tests only the cells that it moves to.`,
  "queue-for-deque": (d) =>
    `With a plain queue, ${d.state} at time ${d.right} leaves after a position at time ${d.wrong}: the order of time is broken.`,
};

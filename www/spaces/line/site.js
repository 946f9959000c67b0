// The number line, as the site needs it.
import { seeded } from "../../random.js";
import { editor } from "./editor.js";
import { isLift } from "./form.js";
import { thumbnail } from "./thumbnail.js";
import { worksheet } from "./worksheet.js";

/** @import { SiteSpace } from "../site-types.js" */

/** @param {number} seed */
function randomPair(seed) {
  const random = seeded(seed);
  return `${Math.floor(random() * 12)} ${12 + Math.floor(random() * 16)}`;
}

/** @param {number} seed */
function randomLift(seed) {
  const random = seeded(seed);
  const upTo = (/** @type {number} */ most) => 1 + Math.floor(random() * most);
  const top = 11 + upTo(14);
  return [top, upTo(top), upTo(top), 1 + upTo(6), upTo(5)].join(" ");
}

/** @type {SiteSpace} */
export const line = {
  editor,
  generator: (problem) => ({
    rows: [[]],
    make: ({ seed }) => ({ text: (isLift(problem) ? randomLift : randomPair)(seed) }),
  }),
  worksheet,
  thumbnail,
};

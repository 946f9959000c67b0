// The number line, as the site needs it.
import { seeded } from "../../random.js";
import { editor } from "./editor.js";
import { thumbnail } from "./thumbnail.js";
import { worksheet } from "./worksheet.js";

/** @import { SiteSpace } from "../site-types.js" */

/** @param {number} seed */
function randomPair(seed) {
  const random = seeded(seed);
  return `${Math.floor(random() * 12)} ${12 + Math.floor(random() * 16)}`;
}

/** @type {SiteSpace} */
export const line = {
  editor,
  generator: () => ({ rows: [[]], make: ({ seed }) => ({ text: randomPair(seed) }) }),
  worksheet,
  thumbnail,
};

// The three piles of stones, as the site needs them.
import { editor } from "./editor.js";
import { solvablePiles } from "./generator.js";
import { worksheet } from "./worksheet.js";

/** @import { SiteSpace } from "../site-types.js" */

const LEGIBLE_SUM = 100;

/** @type {SiteSpace} */
export const stones = {
  editor,
  editsAtStart: true,
  generator: () => ({ rows: [[]], make: ({ seed }) => ({ text: solvablePiles(seed) }) }),
  worksheet,
  isTooFine: (run) => run.rows > LEGIBLE_SUM,
};

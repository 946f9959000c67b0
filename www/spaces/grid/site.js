// The grid, as the site needs it.
import { editor } from "./editor.js";
import { generator } from "./generator-form.js";
import { draftOf } from "./generators.js";
import { packMaze, unpackMaze } from "./packed-maze.js";
import { mazeOf, textOf } from "./text.js";
import { worksheet } from "./worksheet.js";

/** @import { LinkForm, SiteSpace } from "../site-types.js" */

/** In characters, with room to spare: a row of one cell, as `["1"],`, takes seven. */
const WIDEST_CELL = 12;
const CELLS_A_CHARACTER = 6;

/** @type {LinkForm} */
const linkForm = {
  parameter: "maze",
  pack(input, recipe, most, problem) {
    // Reading a million cells only to find that they do not fit would hold up the page.
    if (!recipe && input.length / WIDEST_CELL > most * CELLS_A_CHARACTER) return null;
    return packMaze(mazeOf(input, problem), recipe, most, problem.content);
  },
  unpack(packed, problem) {
    const found = unpackMaze(packed, problem.content);
    if (typeof found === "string") return found;
    return { text: textOf(found.maze, problem), recipe: found.recipe };
  },
};

/** @type {SiteSpace} */
export const grid = {
  editor,
  generator,
  fromRecipe: draftOf,
  worksheet,
  linkForm,
  marksEnds: true,
  mayEndInDot: true,
};

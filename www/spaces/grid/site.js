// The grid, as the site needs it.
import { editor } from "./editor.js";
import { generator } from "./generator-form.js";
import { draftOf } from "./generators.js";
import { packMaze, unpackMaze } from "./packed-maze.js";
import { mazeOf, textOf } from "./text.js";
import { worksheet } from "./worksheet.js";

/** @import { LinkForm, SiteSpace } from "../site-types.js" */

/** @type {LinkForm} */
const linkForm = {
  parameter: "maze",
  pack: (input, recipe, most, problem) =>
    packMaze(mazeOf(input, problem), recipe, most, problem.content),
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

// The grid, as the site needs it.
import { present } from "../../dom.js";
import { editor } from "./editor.js";
import { draftOf, mostBarriers } from "./generators.js";
import { LONGEST_SIDE, mazeOf, mostBreaks, textOf } from "./maze.js";
import { packMaze, unpackMaze } from "./packed-maze.js";
import { worksheet } from "./worksheet.js";

/** @import { LinkForm, SiteSpace } from "../site-types.js" */
/** @import { Recipe } from "./generators.js" */

const UNLIMITED = Number.POSITIVE_INFINITY;

/** @type {SiteSpace["generator"]} */
function generator(problem, t) {
  const side = { least: 1, most: LONGEST_SIDE };
  // Where any number of walls may be broken, K is how many the maze is to need.
  const hasK = problem.takesK || !problem.layered;
  const mostK = mostBarriers({ rows: LONGEST_SIDE, columns: LONGEST_SIDE });
  return {
    kinds: t.mazeKinds,
    rows: [
      present([
        { id: "rows", label: t.rows, value: 12, ...side },
        { id: "columns", label: t.columns, value: 16, ...side },
        hasK && { id: "breaks", label: "K", value: 2, least: 0, most: mostK },
      ]),
      [{ id: "density", label: t.density, value: 30, least: 0, most: 100, unusedBy: "corridors" }],
    ],
    make({ rows, columns, density, breaks = 1, seed }, kind) {
      const recipe = /** @type {Recipe} */ ({ kind, rows, columns, density, breaks, seed });
      const most = Math.min(
        problem.layered ? mostBreaks(recipe) : UNLIMITED,
        kind === "barriers" ? mostBarriers(recipe) : UNLIMITED,
      );
      return breaks > most ? t.tooManyBreaks(most) : draftOf(problem, recipe);
    },
  };
}

/** @type {LinkForm} */
const linkForm = {
  parameter: "maze",
  // Without a recipe it takes a character for six cells, which spares reading the largest.
  pack: (input, recipe, most) =>
    !recipe && input.length > 13 * most ? null : packMaze(mazeOf(input), recipe, most),
  unpack(packed, problem) {
    const found = unpackMaze(packed);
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

// What the generator asks for, by what is in a grid.
import { present } from "../../dom.js";
import { mostBarriers } from "./carvers.js";
import { boardText, draftOf } from "./generators.js";
import { LONGEST_SIDE, mostBreaks } from "./maze.js";
import { kindOfGrid } from "./strokes.js";

/** @import { SiteSpace } from "../site-types.js" */
/** @import { Recipe } from "./generators.js" */

const UNLIMITED = Number.POSITIVE_INFINITY;
const SIDE = { least: 1, most: LONGEST_SIDE };

/** @type {SiteSpace["generator"]} */
export function generator(problem, t) {
  const { breaksWalls, takesK, layered, isSquare } = problem;
  const [grid, words] = [kindOfGrid(problem), t.grids];
  const sides = isSquare
    ? [{ id: "rows", label: words.side, value: 12, ...SIDE }]
    : [
        { id: "rows", label: t.rows, value: 12, ...SIDE },
        { id: "columns", label: t.columns, value: 16, ...SIDE },
      ];
  if (grid === "board") {
    /** @param {Record<string, number>} numbers */
    const make = ({ rows, seed }) => ({ text: boardText(problem, rows, seed) });
    return { label: words.make, rows: [sides, []], make };
  }

  // Where any number of walls may be broken, K is how many the maze is to need.
  const hasK = breaksWalls && (takesK || !layered);
  const mostK = mostBarriers({ rows: LONGEST_SIDE, columns: LONGEST_SIDE });
  const { walls, corridors } = t.mazeKinds;
  const solid = { obstacles: words.obstacles, corridors, walls };
  const isLand = grid === "land";
  const marks = {
    id: "marks",
    value: 3,
    least: Number(grid === "sources"),
    most: LONGEST_SIDE ** 2,
  };
  const density = { id: "density", value: isLand ? 40 : 30, least: 0, most: 100 };
  return {
    label: breaksWalls ? undefined : words.make,
    kinds: breaksWalls ? t.mazeKinds : isLand ? words.landKinds : solid,
    rows: [
      present([
        ...sides,
        hasK && { id: "breaks", label: "K", value: 2, least: 0, most: mostK },
        (grid === "sources" || grid === "fires") && { ...marks, label: words[grid] },
      ]),
      [
        isLand
          ? { ...density, label: words.landDensity, unusedBy: "chequer" }
          : { ...density, label: t.density, unusedBy: "corridors" },
      ],
    ],
    make({ rows, columns = rows, breaks = 1, ...rest }, kind) {
      const recipe = /** @type {Recipe} */ ({ kind, rows, columns, breaks, ...rest });
      const most = Math.min(
        layered ? mostBreaks(recipe) : UNLIMITED,
        kind === "barriers" ? mostBarriers(recipe) : UNLIMITED,
      );
      return breaks > most ? t.tooManyBreaks(most) : draftOf(problem, recipe);
    },
  };
}

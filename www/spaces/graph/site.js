// The graph, as the site needs it.
import { editor } from "./editor.js";
import { draftOf, MOST_EXTRA, MOST_GENERATED } from "./generators.js";
import { linkForm } from "./link-form.js";
import { drawStill } from "./still.js";
import { worksheet } from "./worksheet.js";

/** @import { SiteSpace } from "../site-types.js" */
/** @import { GraphRecipe } from "./generators.js" */

/** @type {SiteSpace["generator"]} */
function generator(problem, t) {
  const { tree, scattered, ...others } = t.graphKinds;
  return {
    // A graph in one piece would leave a sweep nothing to find.
    kinds: problem.sweeps ? { scattered, tree, ...others } : { tree, scattered, ...others },
    rows: [
      [
        { id: "vertices", label: t.vertices, value: 14, least: 1, most: MOST_GENERATED },
        {
          id: "extra",
          label: t.extraEdges,
          value: problem.sweeps ? 10 : 4,
          least: 0,
          most: MOST_EXTRA,
        },
      ],
      [],
    ],
    make: ({ vertices, extra, seed }, kind) =>
      draftOf(problem, /** @type {GraphRecipe} */ ({ kind, vertices, extra, seed })),
  };
}

/** @type {SiteSpace<GraphRecipe>} */
export const graph = {
  editor,
  generator,
  fromRecipe: draftOf,
  worksheet,
  linkForm,
  thumbnail: (scene) => drawStill(scene, 36, false),
};

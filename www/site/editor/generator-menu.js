import { h, present, setText } from "../../dom.js";
import { draftOf, example } from "../cases/examples.js";
import { mostBarriers, randomPair, solvablePiles } from "../cases/generators.js";
import { LONGEST_SIDE, mostBreaks } from "../cases/maze.js";
import { choice, field } from "../fields.js";
import { popover } from "../popover.js";

/** @param {import("../workspace.js").Workspace} workspace */
export function generatorMenu(workspace) {
  const { t, problem } = workspace;
  const isGrid = problem.view === "grid";
  // Where any number of walls may be broken, K is how many the maze is to need.
  const hasK = isGrid && (problem.takesK || !problem.layered);
  /** @param {string} name @param {number} value @param {number} min @param {number} max */
  const number = (name, value, min, max) =>
    h("input", { id: `generate-${name}`, type: "number", required: true, value, min, max });
  const [rows, columns] = [
    number("rows", 12, 1, LONGEST_SIDE),
    number("columns", 16, 1, LONGEST_SIDE),
  ];
  const [density, breaks] = [number("density", 30, 0, 100), number("breaks", 2, 0, 2045)];
  const seed = number("seed", 1, 0, 999_999_999);
  const kind = choice("generate-kind", Object.entries(t.mazeKinds), "walls", (value) => {
    density.disabled = value === "corridors";
  });
  const fault = h("p", { class: "fault", role: "status" });

  function generate() {
    setText(fault, "");
    if (!isGrid)
      return workspace.write({
        text: (problem.view === "line" ? randomPair : solvablePiles)(seed.valueAsNumber),
      });
    const recipe = {
      kind: /** @type {keyof typeof t.mazeKinds} */ (kind.value),
      rows: rows.valueAsNumber,
      columns: columns.valueAsNumber,
      density: density.disabled ? 0 : density.valueAsNumber,
      breaks: hasK ? breaks.valueAsNumber : 1,
      seed: seed.valueAsNumber,
    };
    const most = Math.min(
      problem.layered ? mostBreaks(recipe) : Number.POSITIVE_INFINITY,
      recipe.kind === "barriers" ? mostBarriers(recipe) : Number.POSITIVE_INFINITY,
    );
    if (recipe.breaks > most) setText(fault, t.tooManyBreaks(most));
    else workspace.write(draftOf(problem, recipe));
  }

  const reroll = () => {
    seed.value = String(Math.floor(Math.random() * 1e6));
  };
  const form = h(
    "form",
    {},
    isGrid && field(t.mazeKind, kind),
    h(
      "div",
      { class: "row" },
      ...present([
        isGrid && field(t.rows, rows),
        isGrid && field(t.columns, columns),
        hasK && field("K", breaks),
      ]),
    ),
    h("div", { class: "row" }, isGrid && field(t.density, density), field(t.seed, seed)),
    fault,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, t.generators[problem.view]),
      h("button", { onclick: reroll }, t.newSeed),
      h(
        "button",
        { type: "button", onclick: () => workspace.write(example(problem, "largest")) },
        t.exampleNames.largest,
      ),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    generate();
  };
  return popover(h("button", { id: "open-generator" }, t.generate), "generator", form);
}

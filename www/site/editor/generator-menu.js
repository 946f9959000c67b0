import { h, setText } from "../../dom.js";
import { siteSpaceOf } from "../../spaces/site.js";
import { example, hasLargest } from "../examples.js";
import { choice, field } from "../fields.js";
import { inputOptionsOf, RULES } from "../input-options.js";
import { popover } from "../popover.js";

/** @import { Generator } from "../../spaces/site-types.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Generator["rows"][number][number]} number */
function numberField({ id, label, value, least, most, unusedBy }) {
  const limits = { type: "number", required: true, value, min: least, max: most };
  const input = h("input", { id: `generate-${id}`, ...limits });
  return { id, unusedBy, input, element: field(label, input) };
}

/** @param {Workspace} workspace */
export function generatorMenu(workspace) {
  const { t, problem } = workspace;
  const { kinds = {}, rows, make, label } = siteSpaceOf(problem).generator(problem, t);
  const seed = numberField({ id: "seed", label: t.seed, value: 1, least: 0, most: 999_999_999 });
  const fields = rows.map((row) => row.map(numberField));
  fields.at(-1)?.push(seed);
  const kind = choice("generate-kind", Object.entries(kinds), Object.keys(kinds)[0], (chosen) => {
    for (const { input, unusedBy } of fields.flat()) input.disabled = unusedBy === chosen;
  });
  const fault = h("p", { class: "fault", role: "status" });

  function generate() {
    const numbers = fields
      .flat()
      .map(({ id, input }) => [id, input.disabled ? 0 : input.valueAsNumber]);
    const made = make(Object.fromEntries(numbers), kind.value);
    setText(fault, typeof made === "string" ? made : "");
    if (typeof made !== "string")
      workspace.write({ ...inputOptionsOf(workspace.draft, RULES), ...made });
  }

  const reroll = () => {
    seed.input.value = String(Math.floor(Math.random() * 1e6));
  };
  const form = h(
    "form",
    {},
    kind.length > 0 && field(t.mazeKind, kind),
    ...fields.map((row) => h("div", { class: "row" }, ...row.map(({ element }) => element))),
    fault,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, label ?? t.generators[problem.space]),
      h("button", { onclick: reroll }, t.newSeed),
      hasLargest(problem) &&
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

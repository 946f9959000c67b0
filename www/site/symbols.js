// What a maze's symbols mean: asking the user, and showing the legend that is in force.
import { h, linkButton } from "../dom.js";
import { choice } from "./fields.js";

/** @import { InputError } from "../engine/errors.js" */
/** @import { Workspace } from "./workspace.js" */

const INVERTED = "1=open 0=wall";

/** A menu for each unknown symbol. Nothing is read until the user confirms them. @param {Workspace} workspace @param {string[]} symbols @param {string} suggested The present legend, and then an entry for each symbol. */
function meaningsForm(workspace, symbols, suggested) {
  const { t } = workspace;
  const entries = suggested.split(" ");
  const menus = entries
    .splice(-symbols.length)
    .map((entry, index) =>
      choice(
        `symbol-${index}`,
        Object.entries(t.meanings),
        entry.split("=").at(-1) ?? "",
        () => {},
      ),
    );
  const labels = symbols.map((symbol, index) =>
    h("label", {}, h("code", {}, symbol === "space" ? t.space : symbol), menus[index]),
  );
  const form = h(
    "form",
    { class: "symbols", "aria-label": t.whatSymbols },
    ...labels,
    h("button", { class: "primary" }, t.useMeanings),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const added = symbols.map((symbol, index) => `${symbol}=${menus[index].value}`);
    workspace.set("legend", [...entries, ...added].join(" "));
  };
  return form;
}

/** A way to give the legend that would mend an error, if one would. @param {Workspace} workspace @param {InputError} error */
export function offerLegend(workspace, { code, facts }) {
  const { t, draft } = workspace;
  const { symbols, legend } = Object.fromEntries(facts ?? []);
  if (symbols) return meaningsForm(workspace, symbols.split(" "), legend);
  if (code !== "start-is-wall" || draft.legend) return null;
  return linkButton(t.invertDigits, () => workspace.set("legend", INVERTED));
}

/** A legend changes what a text means, so it is never out of sight. @param {Workspace} workspace */
export function aboutLegend(workspace) {
  const { t, draft, problem } = workspace;
  if (!draft.legend || !problem.options.includes("legend")) return [];
  return [
    h("span", {}, t.usingLegend(draft.legend)),
    linkButton(t.dropLegend, () => workspace.set("legend", "")),
  ];
}

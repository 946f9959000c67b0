import { h, svg } from "../player/dom.js";
import { choice, field, popover } from "./fields.js";

const SLIDERS = "M4 7h8m4 0h4M4 17h4m4 0h8M12 4v6h4V4zM8 14v6h4v-6z";

/** @param {import("./workspace.js").Workspace} workspace */
export function settings(workspace) {
  const { t, problem, settings: now } = workspace;
  const set = (/** @type {string} */ name) => (/** @type {string} */ value) =>
    workspace.update({ settings: { [name]: value } });
  const max = h("input", {
    id: "max",
    type: "text",
    inputmode: "numeric",
    placeholder: 100000,
    value: now.max,
  });
  max.onchange = () => set("max")(max.value.replace(/[\s,]/g, ""));
  const button = h(
    "button",
    { id: "open-settings", class: "icon", "aria-label": t.settings, title: t.settings },
    svg(SLIDERS),
  );
  return popover(
    button,
    "settings",
    field(t.until, choice("until", Object.entries(t.untilChoices), now.until, set("until"))),
    problem.view === "line" && field(t.max, max),
    field(t.theme, choice("theme", Object.entries(t.themes), now.theme, set("theme"))),
  );
}

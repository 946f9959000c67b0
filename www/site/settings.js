import { h, svg } from "../dom.js";
import { choice, field } from "./fields.js";
import { popover } from "./popover.js";

const SLIDERS = "M4 7h8m4 0h4M4 17h4m4 0h8M12 4v6h4V4zM8 14v6h4v-6z";

/** @param {import("./workspace.js").Workspace} workspace */
export function settings(workspace) {
  const { t, problem } = workspace;
  /** The first choice is the default, which is stored as nothing. @param {string} name @param {Record<string, string>} labels */
  const menu = (name, labels) => {
    const select = choice(name, Object.entries(labels), "", (value) =>
      workspace.set(name, select.selectedIndex ? value : ""),
    );
    return select;
  };
  /** @param {string} name @param {string} placeholder */
  const number = (name, placeholder) => {
    const input = h("input", { id: name, type: "text", inputmode: "numeric", placeholder });
    input.onchange = () => workspace.set(name, input.value.replace(/[\s,]/g, ""));
    return input;
  };
  const [until, theme] = [menu("until", t.untilChoices), menu("theme", t.themes)];
  const [max, breaks] = [number("max", "100000"), number("breaks", "")];
  const button = h(
    "button",
    { id: "open-settings", class: "icon", "aria-label": t.settings, title: t.settings },
    svg(SLIDERS),
  );
  return {
    elements: popover(
      button,
      "settings",
      field(t.until, until),
      problem.options.includes("max") && field(t.max, max),
      problem.options.includes("breaks") && field(t.breaks, breaks),
      field(t.theme, theme),
      h(
        "p",
        {},
        h(
          "a",
          { href: workspace.language === "ko" ? "post/ko.html" : "post/index.html" },
          t.examplePost,
        ),
      ),
    ),
    render() {
      // What is being typed is not a setting yet, and must not be wiped.
      for (const input of [max, breaks])
        if (input !== document.activeElement) input.value = workspace.settings[input.id];
      for (const select of [until, theme])
        select.value = workspace.settings[select.id] || select.options[0].value;
    },
  };
}

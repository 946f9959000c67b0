// The row of a problem's options under the header, and the button that shows it.
import { changeDetector } from "../../changes.js";
import { assign, h, linkButton, setText } from "../../dom.js";
import { sentenceFor } from "../../engine/errors.js";
import { labelled } from "../fields.js";
import { READING } from "../input-options.js";
import { CONTROLS } from "./controls.js";
import { optionAtFault } from "./faults.js";

/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { Workspace } from "../workspace.js" */

/** @typedef {keyof typeof CONTROLS} Name */

const CHECKLIST = "M4 7l2 2 3-4M12 7h8M4 16l2 2 3-4M12 16h8";

/** @param {Workspace} workspace @param {Name} name */
function option(workspace, name) {
  const { fields, show } = CONTROLS[name](workspace, name);
  const label = h("label", { for: fields[0].id }, workspace.t.options.names[name]);
  const changed = changeDetector();
  return {
    name,
    fields,
    element: h("div", { class: `option ${name}` }, label, ...fields),
    /** What is being typed stays, for as long as the option does not change. @param {string} value */
    show: (value) => changed(value) && show(value),
  };
}

/** @param {Workspace} workspace @param {PlayerHandle} player */
export function optionsBar(workspace, player) {
  const { t, language, problem } = workspace;
  const names = /** @type {Name[]} */ (Object.keys(CONTROLS)).filter((name) =>
    problem.options.includes(name),
  );
  const options = names.map((name) => option(workspace, name));
  // The ways of reading a text are seldom needed. Any other option shows wherever there is room.
  const isEssential = names.some((name) => !READING.some((each) => each === name));
  let isOpen = false;
  const sentence = h("span", { id: "option-fault", class: "fault", role: "alert" });
  const clear = linkButton(t.options.clear, () =>
    workspace.set(optionAtFault(workspace) ?? "", ""),
  );
  const fault = h("div", { class: "refusal" }, sentence, clear);
  const element = h(
    "div",
    {
      id: "options",
      class: isEssential && "essential",
      role: "group",
      "aria-label": t.options.title,
    },
    ...options.map((each) => each.element),
  );
  const toggle = labelled("open-options", CHECKLIST, t.options.title, () => {
    isOpen = !isOpen;
    render();
  });
  assign(toggle, { "aria-controls": "options" });
  toggle.title = t.options.title;
  toggle.hidden = !names.length;

  /** Arrows or one-way lists in a text make its graph directed, whatever the option says. */
  function showDirection() {
    const control = options.find(({ name }) => name === "directed");
    if (!control || !player.run) return;
    const { directed = "" } = workspace.draft;
    const isByText = !directed && !workspace.error && player.run.graph?.directed === true;
    control.show(isByText ? "1" : directed);
    control.fields[0].toggleAttribute("disabled", isByText);
    assign(control.element, { title: isByText ? t.options.directedByText : null });
  }

  function render() {
    const { draft, error } = workspace;
    const refused = options.find(({ name }) => name === optionAtFault(workspace));
    isOpen ||= refused !== undefined;
    element.classList.toggle("open", isOpen);
    const given = names.filter((name) => draft[name]).length;
    // A closed row must not hide that an option is in force.
    assign(toggle, {
      "aria-expanded": String(isOpen),
      "data-count": given && !isOpen ? String(given) : null,
    });
    for (const each of options) {
      each.show(draft[each.name] ?? "");
      const state = each === refused ? ["true", sentence.id] : [];
      for (const field of each.fields)
        assign(field, { "aria-invalid": state[0], "aria-describedby": state[1] });
    }
    showDirection();
    if (!refused || !error) return fault.remove();
    if (refused.element.nextSibling !== fault) refused.element.after(fault);
    // The engine names an option as a link does, which is in English.
    const facts = [
      ...new Map(error.facts).set("name", t.options.names[refused.name].toLowerCase()),
    ];
    setText(sentence, sentenceFor({ code: error.code, facts }, language));
  }

  return { toggle, element, render, afterFrame: showDirection };
}

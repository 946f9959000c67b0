import { findProblem, PROBLEMS } from "../catalogue.js";
import { h } from "../player/dom.js";
import { examplesOf } from "./examples.js";
import { choice } from "./fields.js";
import { inputBox } from "./input-box.js";
import { message } from "./message.js";
import { settings } from "./settings.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** @param {Workspace} workspace */
function problemMenu(workspace) {
  const { t, problem } = workspace;
  /** @type {[string, string][]} */
  const titles = PROBLEMS.map(({ id, number }) => [id, `${number} · ${t.problems[id].title}`]);
  const menu = choice("problem", titles, problem.id, (id) =>
    workspace.update({ problem: findProblem(id) }),
  );
  menu.ariaLabel = t.problem;
  return menu;
}

/** @param {Workspace} workspace */
function exampleMenu(workspace) {
  const { t, problem } = workspace;
  const examples = examplesOf(problem);
  /** @type {Record<string, string>} */
  const names = { "": t.examples, ...t.exampleNames };
  /** @type {[string, string][]} */
  const titles = ["", ...Object.keys(examples)].map((name) => [name, names[name]]);
  let chosen = "";
  const menu = choice("examples", titles, "", (name) => {
    if (!name) return;
    chosen = examples[name]();
    workspace.update({ text: chosen });
  });
  menu.ariaLabel = t.examples;
  return {
    element: menu,
    render() {
      // The menu names an example only for as long as the text is that example.
      if (workspace.text !== chosen) menu.value = "";
    },
  };
}

/** The bar above the player, for one problem and language. @param {Workspace} workspace */
export function header(workspace) {
  const { t } = workspace;
  const lang = workspace.settings.lang === "ko" ? "en" : "ko";
  const onclick = () => workspace.update({ settings: { lang } });
  const language = h("button", { id: "language", lang, onclick }, t.otherLanguage);
  const [examples, input, note] = [exampleMenu(workspace), inputBox(workspace), message(workspace)];
  return {
    elements: [
      h("h1", { title: t.tagline }, "bfscope"),
      problemMenu(workspace),
      examples.element,
      input.element,
      h("div", { class: "actions" }, ...settings(workspace), language),
      note.element,
    ],
    render() {
      for (const part of [examples, input, note]) part.render();
    },
  };
}

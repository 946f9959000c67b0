import { expander, h } from "../dom.js";
import { isEditing } from "./activity.js";
import { openClassMenu } from "./class-menu.js";
import { depthFirstOf, isBesideDepth, toggleDepth } from "./depth-first.js";
import { toolbar } from "./editor/toolbar.js";
import { example, exampleNames } from "./examples.js";
import { choice, labelled } from "./fields.js";
import { problemButton } from "./gallery/dialog.js";
import { inputBox } from "./input-box.js";
import { layerMenu } from "./layer-menu.js";
import { loadDoctor } from "./load-doctor.js";
import { message } from "./message.js";
import { optionsBar } from "./options/bar.js";
import { settings } from "./settings.js";
import { openShare } from "./share/dialog.js";
import { readAlike } from "./stored/drafts.js";

/** @import { PlayerHandle } from "../player/handle.js" */

/** @typedef {import("./workspace.js").Workspace} Workspace */

const ARROW_OUT = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
const BUG =
  "M8 11a4 4 0 0 1 8 0v4a4 4 0 0 1-8 0zM9 4l1.5 3M15 4l-1.5 3M4 13h4m8 0h4M5 8l3 2m11-2l-3 2M5 19l3-2m11 2l-3-2";
const BOOK = "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13";
const SCREEN = "M3 5h18M5 5v10h14V5M12 15v3m-4 3l4-3 4 3";
const TWO_PANES = "M4 5h16v14H4zM12 5v14M6.5 12h3M16 9v6";
const PENCIL = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";

/** @param {Workspace} workspace */
function exampleMenu(workspace) {
  const { t, problem } = workspace;
  /** @type {[string, string][]} */
  const titles = [["", t.examples], ...exampleNames(problem, workspace)];
  let chosen = { text: "" };
  const menu = choice("examples", titles, "", (name) => {
    if (!name) return;
    chosen = example(problem, name);
    workspace.replace(chosen);
  });
  menu.ariaLabel = t.examples;
  return {
    element: menu,
    render() {
      // The menu names an example only for as long as the input is that example.
      if (!readAlike(workspace.draft, chosen)) menu.value = "";
    },
  };
}

/** The bar above the player, for one problem and language. @param {Workspace} workspace @param {PlayerHandle} player @param {import("./activity-host.js").ActivityHost["lessonActions"]} inLesson */
export function header(workspace, player, inLesson) {
  const { t } = workspace;
  const lang = workspace.language === "ko" ? "en" : "ko";
  const language = h(
    "button",
    {
      id: "language",
      lang,
      "aria-label": t.otherLanguage,
      "data-short": t.otherLanguageShort,
      onclick: () => workspace.set("lang", lang),
    },
    h("span", {}, t.otherLanguage),
  );
  const edit = labelled("edit", PENCIL, t.edit, () =>
    workspace.setEditing(!isEditing(workspace.activity)),
  );
  const doctor = labelled("open-doctor", BUG, t.whyWrongShort, async () =>
    (await loadDoctor(workspace))?.openDoctor(workspace, player),
  );
  const share = labelled("open-share", ARROW_OUT, t.share, () =>
    workspace.activity.kind === "lesson" ? inLesson.share() : openShare(workspace, player),
  );
  const classroom = [
    labelled("open-class", BOOK, t.classroom.button, () =>
      openClassMenu(workspace, player, inLesson),
    ),
    labelled("project-lesson", SCREEN, t.projector.title, inLesson.project),
    labelled("edit-lesson", PENCIL, t.lesson.edit, inLesson.edit),
  ];
  const [examples, input, tools] = [
    exampleMenu(workspace),
    inputBox(workspace),
    toolbar(workspace, player),
  ];
  const [note, preferences] = [message(workspace, player, input), settings(workspace)];
  const [chooser, options] = [problemButton(workspace, player), optionsBar(workspace, player)];
  const layers = layerMenu(workspace, player);
  const depth = labelled("beside-depth", TWO_PANES, t.depth.button, () => toggleDepth(workspace));
  Object.assign(depth, { title: t.depth.hint, hidden: !depthFirstOf(workspace.problem) });
  const more = Object.assign(expander(t.moreTools), { id: "open-more" });
  // A new language or problem makes a new header, which stays as open as the last.
  more.ariaExpanded = document.getElementById("open-more")?.ariaExpanded ?? "false";
  for (const each of [classroom[0], doctor, depth, preferences.elements[0], language])
    each.classList.add("rarer");
  return {
    elements: [
      h("h1", { title: t.tagline }, "bfscope"),
      chooser.element,
      examples.element,
      input.element,
      options.toggle,
      depth,
      h(
        "div",
        { class: "actions" },
        ...classroom,
        doctor,
        edit,
        share,
        more,
        ...preferences.elements,
        language,
      ),
      options.element,
      note.element,
      tools.element,
      layers.element,
    ],
    render() {
      edit.ariaPressed = String(isEditing(workspace.activity));
      depth.ariaPressed = String(isBesideDepth(workspace));
      for (const part of [chooser, examples, input, options, note, tools, preferences, layers])
        part.render();
    },
    /** Some things, such as whether the expected output matches, are known only from the search. */
    afterFrame() {
      note.render();
      options.afterFrame();
      layers.afterFrame();
    },
    close: tools.close,
  };
}

// The dialog from which lessons, the quiz, the projector and worksheets start.
import { findProblem, headingOf } from "../catalogue.js";
import { h } from "../dom.js";
import { articleLink } from "./article-link.js";
import { openDialog } from "./dialog.js";
import { openFile } from "./drop.js";
import { BUILT_IN } from "./lesson/library.js";
import { chooseFile } from "./share/files.js";
import { inLanguage } from "./stored/lesson-file.js";
import { openWorksheets } from "./worksheet/dialog.js";

/** @import { PlayerHandle } from "../player/handle.js" */

/** @param {import("./workspace.js").Workspace} workspace @param {PlayerHandle} player @param {import("./activity-host.js").ActivityHost["lessonActions"]} actions */
export function openClassMenu(workspace, player, { project, carryOn }) {
  const { t, language } = workspace;
  player.pause();
  openDialog("class", t.classroom.title, t.close, (_, close) => {
    /** @param {string[]} words Its name, and what it is. @param {() => unknown} start */
    const entry = ([name, story], start) => {
      const onclick = () => {
        close();
        start();
      };
      return h("li", {}, h("button", { onclick }, h("b", {}, name), h("span", {}, story)));
    };
    const lessons = [...BUILT_IN].map(([id, { title }], index) => {
      const problem = /** @type {import("../catalogue.js").Problem} */ (findProblem(id));
      const story = headingOf(problem, t);
      return entry([`${index + 1}. ${inLanguage(title, language)}`, story], () =>
        workspace.openLesson(id),
      );
    });
    const printSheets = async () => {
      if (workspace.activity.kind === "lesson") await carryOn({ kind: "explore" });
      openWorksheets(workspace);
    };
    const { predict, projector, worksheets, author, open } = t.classroom.entries;
    return [
      articleLink(workspace),
      h("h3", {}, t.classroom.lessons),
      h("ul", {}, ...lessons),
      h("h3", {}, t.classroom.withInput),
      h(
        "ul",
        {},
        entry(predict, () => carryOn({ kind: "predict" })),
        entry(projector, project),
        entry(worksheets, printSheets),
        entry(author, () => carryOn({ kind: "author" })),
        entry(open, () => chooseFile((file) => openFile(workspace, player, file, true))),
      ),
    ];
  });
}

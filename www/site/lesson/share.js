// A lesson as a link, a file, or a page that needs no network.
import { button, h } from "../../dom.js";
import { openDialog } from "../dialog.js";
import { download } from "../share/files.js";
import { copyable } from "../share/outputs.js";
import { publicAddress } from "../share/public-address.js";
import { inlineSnippet, linkTo, page } from "../share/snippets.js";
import { inLanguage, writeLesson } from "../stored/lesson-file.js";
import { LONGEST_PACKED } from "../stored/link.js";
import { packLesson } from "../stored/packed-lesson.js";

/** @param {import("../workspace.js").Workspace} workspace @param {import("../stored/lesson-file.js").Lesson} lesson @param {string | null} [parameter] Its name in a link, if it has one. */
export async function shareLesson(workspace, lesson, parameter) {
  const { t, language } = workspace;
  const packed = parameter ?? (await packLesson(lesson));
  const title = inLanguage(lesson.title, language) || t.lesson.untitled;
  const name =
    title
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "lesson";

  const saveFile = () =>
    download(
      `${name}.bfscope.json`,
      new Blob([writeLesson(lesson, 2)], { type: "application/json" }),
    );
  function savePage() {
    // With no "<" in it, nothing that a teacher wrote can end the tag.
    const data = `<script type="application/json" id="lesson-file">${writeLesson(lesson).replaceAll("<", "\\u003c")}</script>`;
    const html = page(
      inlineSnippet(`<body><bfscope-player></bfscope-player>${data}`, "lesson"),
      title,
      language,
      "auto",
    );
    download(`${name}.html`, new Blob([html], { type: "text/html" }));
  }

  const [link, address] = [h("div", { class: "buttons" }), publicAddress(t, t.lesson.notPublic)];
  const showLink = () =>
    link.replaceChildren(
      ...copyable({ workspace }, () => linkTo(address.site(), { lesson: packed, lang: language })),
    );
  address.element.addEventListener("input", showLink);
  showLink();
  const fits = packed.length <= LONGEST_PACKED;
  openDialog("lesson-share", t.lesson.share, t.close, () => [
    h("h3", {}, t.shareForms.link[0]),
    fits ? link : h("p", { class: "fault" }, t.lesson.tooLargeForLink),
    fits && address.element,
    h("h3", {}, t.lesson.asFile),
    h("p", { class: "suits" }, t.lesson.fileStory),
    h(
      "div",
      { class: "buttons" },
      button(t.downloadHtml, savePage),
      button(t.lesson.downloadFile, saveFile),
    ),
  ]);
}

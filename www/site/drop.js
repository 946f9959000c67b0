// Text and files that are pasted or dropped anywhere on the page.

import { vetted } from "./lesson/library.js";
import { LessonError, looksLikeLesson, readLesson } from "./stored/lesson-file.js";
import { packLesson } from "./stored/packed-lesson.js";

/** Enough for the parser to refuse, in UTF-16 too. */
const MOST_BYTES = (16 << 20) + 8;

/** Reads UTF-8, or UTF-16 after a byte-order mark. Null if the file cannot be read. @param {Blob} file @returns {Promise<string | null>} */
const readText = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file.slice(0, MOST_BYTES));
  });

/** @param {import("./workspace.js").Workspace} workspace @param {string} text @param {boolean} [isLesson] */
async function openText(workspace, text, isLesson = looksLikeLesson(text)) {
  if (!isLesson) return workspace.replace({ text });
  try {
    const lesson = await vetted(readLesson(text), workspace.language);
    workspace.openLesson(await packLesson(lesson));
  } catch (error) {
    if (!(error instanceof LessonError)) throw error;
    workspace.refuseLesson(error);
  }
}

/** @param {import("./workspace.js").Workspace} workspace @param {File} file @param {boolean} [isLesson] Unless given, its text tells. */
export async function openFile(workspace, file, isLesson) {
  const text = await readText(file);
  if (text !== null) return openText(workspace, text, isLesson);
  workspace.fault = "file";
  workspace.announce();
}

/** @param {import("./workspace.js").Workspace} workspace */
export function acceptDrops(workspace) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const inField =
      event.target instanceof Element &&
      event
        .composedPath()
        .some(
          (node) =>
            node instanceof Element && node.matches("textarea, input:not([type=range]), dialog"),
        );
    // A picture is no input; a spreadsheet puts one of its cells on the clipboard, beside their text.
    const useFile = file && !(file.type.startsWith("image/") && (text || inField));
    if (useFile) openFile(workspace, file);
    else if (text && !inField && (workspace.activity.kind !== "lesson" || looksLikeLesson(text)))
      openText(workspace, text);
    else return;
    event.preventDefault();
  }
  /** @param {boolean} on */
  const invite = (on) => {
    if (on) document.body.dataset.drop = workspace.t.dropHere;
    else delete document.body.dataset.drop;
  };

  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    invite(event.dataTransfer?.types.includes("Files") === true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || invite(false));
  document.addEventListener("drop", (event) => {
    invite(false);
    take(event, event.dataTransfer);
  });
}

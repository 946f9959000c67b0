// Text and files that are pasted or dropped anywhere on the page.

import { vetted } from "./lesson/library.js";
import { LessonError, looksLikeLesson, readLesson } from "./stored/lesson-file.js";
import { packLesson } from "./stored/packed-lesson.js";

/** Enough for the parser to refuse, in UTF-16 too. */
const MOST_BYTES = (16 << 20) + 8;

/** UTF-16 by its byte-order mark, else UTF-8, else the legacy Korean encoding. @param {Blob} file */
async function readText(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: !encoding }).decode(bytes);
  } catch {
    const [unicode, legacy] = ["utf-8", "euc-kr"].map((name) =>
      new TextDecoder(name).decode(bytes),
    );
    const faults = (/** @type {string} */ text) => text.slice(0, 1e5).split("\ufffd").length;
    return faults(legacy) < faults(unicode) ? legacy : unicode;
  }
}

/** @param {import("./workspace.js").Workspace} workspace @param {string} text @param {boolean} [isLesson] */
async function openText(workspace, text, isLesson = looksLikeLesson(text)) {
  if (!isLesson) return workspace.replace({ text });
  try {
    const lesson = await vetted(readLesson(text), workspace.language);
    workspace.enter(workspace.mode === "present" ? "present" : null, await packLesson(lesson));
  } catch (error) {
    if (!(error instanceof LessonError)) throw error;
    workspace.refuseLesson(error);
  }
}

/** @param {import("./workspace.js").Workspace} workspace @param {File} file @param {boolean} [isLesson] Unless given, its text tells. */
export async function openFile(workspace, file, isLesson) {
  const text = await readText(file).catch(() => null);
  if (text !== null) return openText(workspace, text, isLesson);
  workspace.linkFault = "file";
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
    else if (text && !inField && (!workspace.lesson || looksLikeLesson(text)))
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

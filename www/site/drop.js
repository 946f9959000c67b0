// Text and files that are pasted or dropped anywhere on the page.

import { loadEngine } from "../engine/load.js";
import { inputOptionsOf, RULES } from "./input-options.js";
import { vetted } from "./lesson/library.js";
import { loadDoctor } from "./load-doctor.js";
import { isLog, isProgram } from "./program-text.js";
import { Reading } from "./reading.js";
import { LessonError, looksLikeLesson, readLesson } from "./stored/lesson-file.js";
import { packLesson } from "./stored/packed-lesson.js";

/** @import { PlayerHandle } from "../player/handle.js" */
/** @import { Workspace } from "./workspace.js" */

const NOT_TEXT = /^(image|audio|video)\/|\/pdf$/;
/** A web address, or a file's path. */
const ADDRESS = /^((https?|file|data|blob):|www\.)\S+$|^(~?\/|[a-z]:\\)[\p{L}\d].*[/\\].*$/iu;
const NOTHING_FOUND = ["no-input", "no-graph"];
/** Enough for the parser to refuse, in UTF-16 too. */
const MOST_BYTES = (16 << 20) + 8;

/** Reads UTF-8, or UTF-16 after a byte-order mark. Null if the file cannot be read. @param {Blob} file @returns {Promise<string | null>} */
export const readText = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file.slice(0, MOST_BYTES));
  });

/** A chat or a post puts a code fence and prose around a lesson. @param {string} text */
const withinBraces = (text) =>
  text.slice(Math.max(0, text.indexOf("{")), text.lastIndexOf("}") + 1 || undefined);

/** A message would end the lesson or the projector. @param {Workspace} workspace */
const isInClass = ({ activity, display }) => activity.kind === "lesson" || display === "projector";

/** An input with a slip in it is still one, which the user will want to put right. @param {Workspace} workspace @param {import("./stored/drafts.js").Draft} draft */
async function holdsInput({ problem, settings }, draft) {
  if (!(await loadEngine().catch(() => null))) return false;
  const reading = new Reading();
  reading.update(problem, draft, settings);
  const { error } = reading;
  const isOneWord = /^\S*\p{L}\S*$/u.test(draft.text.trim());
  return !error || Boolean(error.suits) || (!NOTHING_FOUND.includes(error.code) && !isOneWord);
}

/** @param {Workspace} workspace @param {string} text */
async function openInput(workspace, text) {
  const draft = { text, ...inputOptionsOf(workspace.draft, ["legend", ...RULES]) };
  if (await holdsInput(workspace, draft)) workspace.replace(draft);
  else if (!isInClass(workspace)) workspace.refuseFile("noInput");
}

/** @param {Workspace} workspace @param {string} text @param {boolean} [isLesson] */
async function openText(workspace, text, isLesson = looksLikeLesson(text)) {
  if (!isLesson) return openInput(workspace, text);
  try {
    const lesson = await vetted(readLesson(withinBraces(text)), workspace.language);
    workspace.openLesson(await packLesson(lesson));
  } catch (error) {
    if (!(error instanceof LessonError)) throw error;
    workspace.refuseFile(error);
  }
}

/** Whether it is for "Why wrong?". A lesson may quote a program. @param {Workspace} workspace @param {string} text */
const isForDoctor = (workspace, text) =>
  !isInClass(workspace) && (isProgram(text) || isLog(text)) && !looksLikeLesson(text);

/** It is only put in its box: a program runs on the user's own click. @param {Workspace} workspace @param {PlayerHandle} player @param {string} text @param {string} [name] */
async function openProgram(workspace, player, text, name) {
  (await loadDoctor(workspace))?.openDoctor(workspace, player, text, name);
}

/** @param {Workspace} workspace @param {PlayerHandle} player @param {File} file @param {boolean} [isLesson] Unless given, its text tells. */
export async function openFile(workspace, player, file, isLesson) {
  if (NOT_TEXT.test(file.type)) return workspace.refuseFile("notText");
  const text = await readText(file);
  if (text === null) return workspace.refuseFile("file");
  // Not every file has a type, but no text holds a zero byte.
  if (text.includes("\0")) return workspace.refuseFile("notText");
  if (!isLesson && isForDoctor(workspace, text))
    return openProgram(workspace, player, text, file.name);
  return openText(workspace, text, isLesson);
}

/** The text that was handed over, unless it only names a file or a web page. @param {DataTransfer} data */
function textOf(data) {
  const text = data.getData("text/plain");
  return ADDRESS.test(text.trim()) || text === data.files[0]?.name ? "" : text;
}

/** @param {Workspace} workspace @param {PlayerHandle} player */
export function acceptDrops(workspace, player) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    if (!data?.types.length) return;
    const [file, text] = [data.files[0], textOf(data)];
    const isIn = (/** @type {string} */ selector) =>
      event.composedPath().some((node) => node instanceof Element && node.matches(selector));
    const inField = isIn("textarea, input:not([type=range]), dialog");
    // What is no input must not end a class or interrupt a form.
    const isBusy = isInClass(workspace) || (inField && !isIn("#input"));
    const takesProgram =
      !inField || isIn("#input, #doctor-input") || (isIn("#doctor") && !isIn("textarea, #program"));

    if (file && !NOT_TEXT.test(file.type)) openFile(workspace, player, file);
    else if (takesProgram && isForDoctor(workspace, text)) openProgram(workspace, player, text);
    else if (looksLikeLesson(text) && (!inField || isIn("#input"))) openText(workspace, text);
    else if (inField && (text || !file)) return;
    else if (!text && !isBusy) workspace.refuseFile("notText");
    // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
    else if (text && workspace.activity.kind !== "lesson") openText(workspace, text);
    event.preventDefault();
    event.stopPropagation();
  }
  /** @param {boolean} on */
  const invite = (on) => {
    if (on) document.body.dataset.drop = workspace.t.dropHere;
    else delete document.body.dataset.drop;
  };

  document.addEventListener("paste", (event) => take(event, event.clipboardData), {
    capture: true,
  });
  // A phone's keyboard types what is on the clipboard, and sends no paste.
  document.addEventListener(
    "beforeinput",
    (event) => {
      const { target, data } = event;
      if (
        !(
          target instanceof Element &&
          target.id === "input" &&
          data &&
          isForDoctor(workspace, data)
        )
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      openProgram(workspace, player, data);
    },
    { capture: true },
  );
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

// The answers given in a lesson or a quiz. They last as long as the tab, so a reload finds them.
import { writeLesson } from "./lesson-file.js";
import { load, save } from "./storage.js";

/** @import { Progress } from "../lesson/progress.js" */

/** FNV-1a, since a lesson may be too long for a key. @param {string} text */
function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Answers are found again only by the very same questions. @param {string} questions */
export function answersTo(questions) {
  const key = `answers:${hashOf(questions)}`;
  return {
    /** Null if none are kept. */
    read: () => load(key, "sessionStorage"),
    keep: (/** @type {object} */ answers) => save(key, answers, "sessionStorage"),
  };
}

/** @param {import("./lesson-file.js").Lesson} lesson */
export function progressIn(lesson) {
  const stored = answersTo(writeLesson(lesson));
  return {
    /** @returns {Progress} */
    read() {
      const { stop = 0, answers = [] } = stored.read() ?? {};
      return { stop, answers: new Map(answers) };
    },
    /** @param {Progress} progress */
    keep: ({ stop, answers }) => stored.keep({ stop, answers: [...answers] }),
  };
}

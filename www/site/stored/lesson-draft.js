// The lesson that a teacher is writing, kept in storage as a lesson file.

import { inLanguage, lessonFrom, writeLesson } from "./lesson-file.js";
import { load, save } from "./storage.js";

/** @import { Undo } from "../lesson/edits.js" */
/** @import { Lesson } from "./lesson-file.js" */

/** @returns {Lesson} */
export const blankLesson = () => ({ title: "", stops: [] });

/** @param {unknown} file @returns {Lesson | null} */
function readable(file) {
  try {
    return lessonFrom(file);
  } catch {
    return null;
  }
}

/** @param {Lesson} lesson */
const fileOf = (lesson) => JSON.parse(writeLesson(lesson));

/** Without blank choices, or a question that is wholly blank. @param {import("./lesson-file.js").Stop} stop */
function tidied({ question, ...stop }) {
  if (!question) return stop;
  const isWritten = (/** @type {import("./lesson-file.js").Text} */ text) =>
    inLanguage(text, "en").trim() !== "";
  const kept = [...question.choices.keys()].filter((index) => isWritten(question.choices[index]));
  const answer = kept.indexOf(question.answer ?? -1);
  if (!kept.length && !isWritten(question.ask) && !isWritten(question.why)) return stop;
  const choices = kept.map((index) => question.choices[index]);
  return { ...stop, question: { ...question, choices, answer: answer < 0 ? undefined : answer } };
}

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {unknown} value @returns {any[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);

export class LessonDraft {
  /** The file as this tab last read or wrote it. What it wrote outlasts a reload. */
  #stored = load("lesson", "sessionStorage") ?? load("lesson");
  lesson = readable(this.#stored) ?? blankLesson();
  /** The shelf, for as long as storage refuses it. @type {unknown[] | null} */
  #refusedShelf = null;
  #refused = false;
  /** Latest last. @type {Undo[]} */
  undos = [];

  /** Whether storage refused this draft, or the earlier ones. */
  get unsaved() {
    return this.#refused || this.#refusedShelf !== null;
  }

  /** The other drafts' files, latest first. Every tab shares them. */
  get #shelved() {
    return this.#refusedShelf ?? listOf(load("lesson-shelf"));
  }

  /** The other drafts that can be read. `discard` takes one off the shelf. */
  get shelf() {
    return this.#shelved.flatMap((file) => {
      const lesson = readable(file);
      return lesson ? { lesson, discard: () => this.#discard(file) } : [];
    });
  }

  /** @param {unknown} file @returns {Undo} */
  #discard(file) {
    this.#reshelve([], [file]);
    return { run: () => this.#reshelve([file], []) };
  }

  /** @param {any[]} added @param {unknown[]} removed */
  #reshelve(added, removed) {
    const textOf = (/** @type {unknown} */ file) => JSON.stringify(file);
    const gone = new Set(removed.map(textOf));
    const kept = [...this.#shelved, ...listOf(load("lesson-shelf"))].map(textOf);
    const written = added.filter((file) => file?.title || file?.stops?.length).map(textOf);
    const texts = new Set([...written, ...kept.filter((text) => !gone.has(text))]);
    const shelf = [...texts].map((text) => JSON.parse(text));
    this.#refusedShelf = save("lesson-shelf", shelf) ? null : shelf;
  }

  /** Whatever it displaces is shelved: another tab's draft too, or one that a newer release wrote. @param {unknown[]} [displaced] */
  save(displaced = []) {
    const [stored, file] = [load("lesson"), fileOf(this.lesson)];
    const earlier = readable(this.#stored) && this.#stored;
    const others = [...displaced, ...(isSame(stored, earlier) ? [] : [stored])];
    this.#refused = !save("lesson", file);
    if (!this.#refused) this.#stored = file;
    save("lesson", this.#stored, "sessionStorage");
    if (!others.length) return;
    // Another tab has shelved this one's earlier version, which the new version supersedes.
    const superseded = this.#refused ? [] : [earlier, file];
    this.#reshelve(
      others.filter((other) => !isSame(other, file)),
      superseded,
    );
  }

  /** @param {Lesson} lesson */
  replace(lesson) {
    const before = fileOf(this.lesson);
    [this.lesson, this.undos] = [structuredClone(lesson), []];
    this.save([before]);
  }

  /** Whether a lesson is this one, as it is shared. @param {Lesson} lesson */
  is(lesson) {
    return writeLesson(lesson) === writeLesson(lessonFrom(fileOf(this.finished)));
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    const { stops } = this.lesson;
    stops.splice(to, 0, ...stops.splice(from, 1));
  }

  /** The first stop, from 1, that has choices and no right one among them; or 0. */
  get lacksAnswer() {
    return (
      1 +
      this.finished.stops.findIndex(
        ({ question }) => question?.choices.length && question.answer === undefined,
      )
    );
  }

  /** As it is shared. @returns {Lesson} */
  get finished() {
    return { ...this.lesson, stops: this.lesson.stops.map(tidied) };
  }
}

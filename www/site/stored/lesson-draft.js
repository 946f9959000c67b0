// The lesson that a teacher is writing, kept in storage as a lesson file.

import { inLanguage, lessonFrom, writeLesson } from "./lesson-file.js";
import { load, save } from "./storage.js";

/** @typedef {import("./lesson-file.js").Lesson} Lesson */

/** @returns {Lesson} */
export const blankLesson = () => ({ title: "", stops: [] });

const MOST_SHELVED = 20;

/** @param {unknown[]} files @returns {Lesson[]} Those that can be read. */
const readable = (files) =>
  files.flatMap((file) => {
    try {
      return lessonFrom(file);
    } catch {
      return [];
    }
  });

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

/** @param {unknown} value @returns {any[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);

export class LessonDraft {
  #stored = load("lesson");
  lesson = readable([this.#stored])[0] ?? blankLesson();
  /** The files of the drafts that this one replaced, latest first. */
  #shelved = listOf(load("lesson-shelf"));
  #shelfSaved = true;
  /** Whether storage refused it, or the earlier ones. */
  unsaved = false;
  /** The steps that bring back what was removed. @type {(() => void)[]} */
  undoers = [];

  get shelf() {
    return readable(this.#shelved);
  }

  /** Whatever it displaces is shelved: another tab's draft too, or one that a newer release wrote. @param {unknown[]} [displaced] */
  save(displaced = []) {
    const [stored, file] = [load("lesson"), fileOf(this.lesson)];
    const isOwn =
      JSON.stringify(stored) === JSON.stringify(this.#stored) && readable([stored]).length > 0;
    const saved = save("lesson", file);
    if (saved) this.#stored = file;
    if (displaced.length || (stored && !isOwn)) {
      const all = [
        ...displaced,
        isOwn ? null : stored,
        ...listOf(load("lesson-shelf")),
        ...this.#shelved,
      ];
      const texts = new Set(
        all
          .filter((each) => each?.title || each?.stops?.length)
          .map((each) => JSON.stringify(each)),
      );
      texts.delete(JSON.stringify(file));
      this.#shelved = [...texts].slice(0, MOST_SHELVED).map((text) => JSON.parse(text));
      this.#shelfSaved = save("lesson-shelf", this.#shelved);
    }
    this.unsaved = !(saved && this.#shelfSaved);
  }

  /** @param {Lesson} lesson */
  replace(lesson) {
    const before = fileOf(this.lesson);
    [this.lesson, this.undoers] = [structuredClone(lesson), []];
    this.save([before]);
  }

  /** Whether a lesson is this one, as it is shared. @param {Lesson} lesson */
  is(lesson) {
    return writeLesson(lesson) === writeLesson(lessonFrom(fileOf(this.finished)));
  }

  /** @param {number} index */
  remove(index) {
    const { stops } = this.lesson;
    const [stop] = stops.splice(index, 1);
    this.undoers.push(() => stops.splice(index, 0, stop));
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    const { stops } = this.lesson;
    stops.splice(to, 0, ...stops.splice(from, 1));
  }

  /** The first stop, from 1, whose right choice is blank while others are written; or 0. */
  get lacksAnswer() {
    return (
      1 +
      this.finished.stops.findIndex(
        ({ question }, index) =>
          question?.choices.length &&
          question.answer === undefined &&
          this.lesson.stops[index].question?.answer !== undefined,
      )
    );
  }

  /** As it is shared. @returns {Lesson} */
  get finished() {
    return { ...this.lesson, stops: this.lesson.stops.map(tidied) };
  }
}

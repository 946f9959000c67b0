// The lesson that a teacher is writing, kept in storage as a lesson file.

import { inLanguage, lessonFrom, writeLesson } from "./lesson-file.js";
import { load, save } from "./storage.js";

/** @typedef {import("./lesson-file.js").Lesson} Lesson */

/** @returns {Lesson} */
export const blankLesson = () => ({ title: "", stops: [] });

const MOST_SHELVED = 20;

/** @param {unknown} files @returns {Lesson[]} Those that can be read. */
const readable = (files) =>
  (Array.isArray(files) ? files : []).flatMap((file) => {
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

export class LessonDraft {
  lesson = readable([load("lesson")])[0] ?? blankLesson();
  /** The drafts that this one replaced, latest first. */
  shelf = readable(load("lesson-shelf"));
  /** Whether storage refused it. */
  unsaved = false;
  /** The steps that bring back what was removed. @type {(() => void)[]} */
  undoers = [];

  save() {
    this.unsaved = !save("lesson", fileOf(this.lesson));
  }

  /** @param {Lesson} lesson */
  replace(lesson) {
    const differs = (/** @type {Lesson} */ other) =>
      writeLesson(other) !== writeLesson(lesson) && (other.stops.length > 0 || other.title !== "");
    this.shelf = [this.lesson, ...this.shelf].filter(differs).slice(0, MOST_SHELVED);
    [this.lesson, this.undoers] = [structuredClone(lesson), []];
    save("lesson-shelf", this.shelf.map(fileOf));
    this.save();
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

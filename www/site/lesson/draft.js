// The lesson that a teacher is writing, kept in storage as a lesson file.
import { load, save } from "../stored/storage.js";
import { inLanguage, lessonFrom, writeLesson } from "./format.js";

/** @typedef {import("./format.js").Lesson} Lesson */

/** @returns {Lesson} */
export const blankLesson = () => ({ title: "", stops: [] });

function savedLesson() {
  try {
    return lessonFrom(load("lesson"));
  } catch {
    return blankLesson();
  }
}

/** Without blank choices, or a question that is wholly blank. @param {import("./format.js").Stop} stop */
function tidied({ question, ...stop }) {
  if (!question) return stop;
  const isWritten = (/** @type {import("./format.js").Text} */ text) =>
    inLanguage(text, "en").trim() !== "";
  const kept = [...question.choices.keys()].filter((index) => isWritten(question.choices[index]));
  const answer = kept.indexOf(question.answer ?? -1);
  if (!kept.length && !isWritten(question.ask) && !isWritten(question.why)) return stop;
  const choices = kept.map((index) => question.choices[index]);
  return { ...stop, question: { ...question, choices, answer: answer < 0 ? undefined : answer } };
}

export class LessonDraft {
  lesson = savedLesson();
  /** Whether storage refused it. */
  unsaved = false;
  /** The steps that bring back what was removed. @type {(() => void)[]} */
  undoers = [];

  save() {
    this.unsaved = !save("lesson", JSON.parse(writeLesson(this.lesson)));
  }

  /** @param {Lesson} lesson */
  replace(lesson) {
    const before = this.lesson;
    if (before.stops.length || before.title)
      this.undoers.push(() => Object.assign(this, { lesson: before }));
    this.lesson = structuredClone(lesson);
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

  /** As it is shared. @returns {Lesson} */
  get finished() {
    return { ...this.lesson, stops: this.lesson.stops.map(tidied) };
  }
}

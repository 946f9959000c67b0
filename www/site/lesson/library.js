// Where lessons come from: those built in, a link, or a file.
import lessons from "../../../build/lessons.json";
import { findProblem } from "../../catalogue.js";
import { InputError, sentenceFor } from "../../engine/errors.js";
import { loadEngine } from "../../engine/load.js";
import { readCases } from "../../engine/request.js";
import { LessonError, lessonFrom } from "../stored/lesson-file.js";
import { unpackLesson } from "../stored/packed-lesson.js";

/** By problem, in the order that they build on each other. */
export const BUILT_IN = new Map(
  Object.entries(lessons).map(([id, lesson]) => [id, lessonFrom(lesson)]),
);

/** Refuses a lesson that could not be walked. @param {import("../stored/lesson-file.js").Lesson} lesson @param {string} language */
export async function vetted(lesson, language) {
  if (!lesson.stops.length) throw new LessonError("empty");
  // With no engine the player says so itself.
  if (!(await loadEngine().catch(() => null))) return lesson;
  const checked = new Set();
  for (const [index, { search, question }] of lesson.stops.entries()) {
    for (const each of [search, question?.reveal?.search ?? search]) {
      if (checked.has(each)) continue;
      checked.add(each);
      try {
        readCases(each);
        readCases({ problem: each.problem, variant: each.compare });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new LessonError("search", sentenceFor(error, language), index + 1);
      }
    }
  }
  return lesson;
}

/** The lesson that a link's parameter names or carries. Rejects with a `LessonError`. @param {string} parameter @param {string} language */
export const findLesson = async (parameter, language) =>
  BUILT_IN.get(findProblem(parameter)?.id ?? "") ?? vetted(await unpackLesson(parameter), language);

// What the user is doing, how it is displayed, and how a link says both.

/** @import { Progress } from "./lesson/progress.js" */
/** @import { Lesson } from "./stored/lesson-file.js" */

/**
 * `resumes` marks a return, by a reload or Back, which finds the answers that were given.
 * @typedef {{ resumes?: boolean }} Resumable
 */

/**
 * `source` is the lesson as a link gives it, and `lesson` is null until that has been read.
 * `fromAuthor` marks a draft that is being tried out, which returns to the lesson editor.
 * @typedef {{ kind: "lesson", source: string, lesson: Lesson | null, fromAuthor: boolean }
 *   & Progress & Resumable} LessonActivity
 */

/**
 * One is open at a time. A lesson's author may edit the input between two stops.
 * @typedef {{ kind: "explore" } | { kind: "edit" } | ({ kind: "predict" } & Resumable)
 *   | { kind: "author", editing?: boolean } | LessonActivity} Activity
 */

/** @typedef {"page" | "projector" | "embed"} Display */

/** @param {string} source @param {{ stop?: number, fromAuthor?: boolean }} [details] @returns {LessonActivity} */
export const lessonActivity = (source, { stop = 0, fromAuthor = false } = {}) => ({
  kind: "lesson",
  source,
  lesson: null,
  fromAuthor,
  stop,
  answers: new Map(),
});

/** What a lesson returns to. Any other activity stays. @param {Activity} activity @returns {Activity} */
export function withoutLesson(activity) {
  if (activity.kind !== "lesson") return activity;
  return { kind: activity.fromAuthor ? "author" : "explore" };
}

/** Whether the picture edits the input. @param {Activity} activity */
export const isEditing = (activity) =>
  activity.kind === "edit" || (activity.kind === "author" && activity.editing === true);

/** @param {Activity} activity @param {boolean} editing @returns {Activity} */
export function withEditing(activity, editing) {
  if (editing === isEditing(activity)) return activity;
  if (activity.kind === "author") return { kind: "author", editing };
  return { kind: editing ? "edit" : "explore" };
}

/** @param {{ mode: string | null, lesson: string | null, stop: number }} link @param {boolean} [resumes] @returns {{ activity: Activity, display: Display }} */
export function activityOfLink({ mode, lesson, stop }, resumes) {
  const display = mode === "present" ? "projector" : mode === "embed" ? "embed" : "page";
  if (lesson) {
    const activity = lessonActivity(lesson, { stop, fromAuthor: mode === "author" });
    return { activity: { ...activity, resumes }, display };
  }
  if (mode === "predict") return { activity: { kind: mode, resumes }, display };
  return { activity: { kind: mode === "author" ? mode : "explore" }, display };
}

/** A link's `mode` parameter. @param {Activity} activity @param {Display} display */
export function modeOf(activity, display) {
  if (display !== "page") return display === "projector" ? "present" : "embed";
  const { kind } = withoutLesson(activity);
  return kind === "predict" || kind === "author" ? kind : "";
}

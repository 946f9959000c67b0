// How far a reader has come in a lesson.

/** @import { Lesson, Place } from "../stored/lesson-file.js" */

/**
 * @typedef {object} Progress
 * @property {number} stop From 0. One past the last stop is the lesson's end.
 * @property {Map<number, number>} answers The choice made at each stop.
 */

/** At the lesson's end, the last stop. @param {Lesson} lesson @param {Progress} progress */
export const stopOf = ({ stops }, { stop }) => stops[Math.min(stop, stops.length - 1)];

/** @param {Lesson} lesson @param {Progress} progress */
export const isAsking = ({ stops }, { stop, answers }) =>
  Boolean(stops[stop]?.question) && !answers.has(stop);

/** The search and step to show. An answer may have a place of its own. @param {Lesson} lesson @param {Progress} progress @returns {Place} */
export function placeOf(lesson, progress) {
  const stop = stopOf(lesson, progress);
  return (!isAsking(lesson, progress) && stop.question?.reveal) || stop;
}

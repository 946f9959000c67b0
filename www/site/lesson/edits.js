// The editor's changes that take something away. Each returns the way to undo it.
import { MOST_CHOICES, MOST_STOPS } from "../stored/lesson-file.js";

/** @import { Lesson, Place, Question, Stop } from "../stored/lesson-file.js" */

/**
 * @typedef {object} Undo
 * @property {() => unknown} run
 * @property {() => boolean} [isBlocked] Whether it would pass a limit, or overwrite newer work.
 * @property {boolean} [isMove]
 */

/** @param {Lesson} lesson @param {number} index @returns {Undo} */
export function removeStop({ stops }, index) {
  const [stop] = stops.splice(index, 1);
  return { run: () => stops.splice(index, 0, stop), isBlocked: () => stops.length >= MOST_STOPS };
}

/** @param {Stop} stop @param {Place} place @returns {Undo} */
export function moveStop(stop, place) {
  const { search, at, look } = stop;
  Object.assign(stop, place);
  return { run: () => Object.assign(stop, { search, at, look }), isMove: true };
}

/** @param {Stop} stop @returns {Undo} */
export function removeQuestion(stop) {
  const { question } = stop;
  stop.question = undefined;
  return { run: () => Object.assign(stop, { question }), isBlocked: () => Boolean(stop.question) };
}

/** @param {Question} question @returns {Undo} */
export function removeReveal(question) {
  const { reveal } = question;
  question.reveal = undefined;
  return {
    run: () => Object.assign(question, { reveal }),
    isBlocked: () => Boolean(question.reveal),
  };
}

/** The mark of the right answer stays with its choice. @param {Question} question @param {number} index @returns {Undo} */
export function removeChoice(question, index) {
  const { choices, answer } = question;
  const [choice] = choices.splice(index, 1);
  if (answer === index) question.answer = undefined;
  else if (answer !== undefined && answer > index) question.answer = answer - 1;
  return {
    run() {
      const place = Math.min(index, choices.length);
      choices.splice(place, 0, choice);
      if (question.answer === undefined) question.answer = answer === index ? place : undefined;
      else if (question.answer >= place) question.answer++;
    },
    isBlocked: () => choices.length >= MOST_CHOICES,
  };
}

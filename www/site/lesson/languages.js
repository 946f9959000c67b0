// Whether a lesson is written in one language or in two.
import { inLanguage, textsOf } from "../stored/lesson-file.js";

/** @import { Lesson, Text } from "../stored/lesson-file.js" */

/** Whether any text reads differently in the two languages. @param {Lesson} lesson */
export const isBilingual = ({ title, stops }) =>
  [title, ...stops.flatMap(textsOf)].some(
    (text) => inLanguage(text, "en") !== inLanguage(text, "ko"),
  );

/** A copy with only what a reader of one language sees. @param {Lesson} lesson @param {"en" | "ko"} language @returns {Lesson} */
export function inOneLanguage({ title, stops }, language) {
  const read = (/** @type {Text} */ text) => inLanguage(text, language);
  return {
    title: read(title),
    stops: stops.map(({ question, ...stop }) => ({
      ...stop,
      note: read(stop.note),
      watch: read(stop.watch),
      question: question && {
        ...question,
        ask: read(question.ask),
        choices: question.choices.map(read),
        why: read(question.why),
      },
    })),
  };
}

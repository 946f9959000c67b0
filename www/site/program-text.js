// Tells a program, or the log of one, from an input.

/** @typedef {keyof typeof SIGNS} Language */

/** What only a program in that language would hold. Python comes last, since its signs are the weakest. */
const SIGNS = {
  java: /^[ \t]*import java\.|\bstatic void main\b/m,
  cpp: /^[ \t]*#include *[<"]|\bint main *\(/m,
  javascript: /\brequire\(["']|\bconsole\.log\(|\breadFileSync\(/,
  python: /^[ \t]*(from [\w.]+ import |import \w|def \w+\()|\binput\(\)|\bopen\(0\b/m,
};
/** Code that does not loop or read may only be the wrapping of an input. */
const WORKS = /^[ \t]*(while|for)\b.*:|\b(while|for) ?\(|\binput\(\)|\bopen\(0\b|\bstdin\b/m;
const LOG_LINE = /^.{0,40}\bvisit[ :(]+-?\d/gm;
/** The signs of a program are near its start, and a large input must not wait for this. */
const LONGEST_LOOK = 20_000;

/** Blogs indent their code with no-break spaces. @param {string} text */
const startOf = (text) => text.slice(0, LONGEST_LOOK).replace(/[^\S\n]/g, " ");

/** @param {string} text */
export function languageOf(text) {
  const start = startOf(text);
  return /** @type {Language[]} */ (Object.keys(SIGNS)).find((name) => SIGNS[name].test(start));
}

/** @param {string} text */
export const isProgram = (text) => Boolean(languageOf(text)) && WORKS.test(startOf(text));

/** Whether it is what a program prints about its queue. A graph may have a vertex called `visit`. @param {string} text */
export function isLog(text) {
  const start = startOf(text).trim();
  return (
    !isProgram(text) &&
    2 * (start.match(LOG_LINE)?.length ?? 0) >
      start.replace(/^.*\bpush\b.*\n?/gm, "").split("\n").length
  );
}

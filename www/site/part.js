// The part of a text that the user has selected as the input. The rest is kept, but not read.

/** @import { Report } from "../engine/errors.js" */
/** @import { Draft } from "./stored/drafts.js" */

/** @param {string} text @param {number} end */
export function linesBefore(text, end) {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** The text that the engine reads. @param {Draft} draft */
export const usedText = ({ text, part }) => (part ? text.slice(part[0], part[1]) : text);

/** The text and the part after what the engine reads is replaced. @param {Draft} draft @param {string} used @returns {Draft} */
export function withUsedText({ text, part }, used) {
  if (!part) return { text: used };
  const [before, after] = [text.slice(0, part[0]), text.slice(part[1])];
  return { text: before + used + after, part: [part[0], part[0] + used.length] };
}

/** Where the part is once the text has been edited. An edit across one of its ends drops it. @param {Draft} draft @param {string} edited @returns {Draft["part"]} */
export function partAfterEdit({ text, part }, edited) {
  if (!part) return undefined;
  const [start, end] = part;
  const growth = edited.length - text.length;
  const keeps = (/** @type {number} */ head, /** @type {number} */ tail) =>
    tail + growth >= head &&
    edited.startsWith(text.slice(0, head)) &&
    edited.endsWith(text.slice(tail));
  if (keeps(start, end)) return end + growth > start ? [start, end + growth] : undefined;
  if (keeps(end, text.length)) return part;
  return keeps(0, start) ? [start + growth, end + growth] : undefined;
}

/** Gives a report on the part its place in the whole text. @param {Report} report @param {Draft} draft @returns {Report} */
export function placedInText(report, { text, part }) {
  const { line, column } = report;
  if (!part || !line) return report;
  const before = text.slice(0, part[0]);
  // Columns count characters, not UTF-16 units.
  const indent = line === 1 ? [...before.slice(before.lastIndexOf("\n") + 1)].length : 0;
  return { ...report, line: line + linesBefore(text, part[0]), column: column && column + indent };
}

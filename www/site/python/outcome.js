// Reads what the sandbox says of a run. A program could forge any of it, so each part is checked.
import { MOST_ERRORS, MOST_WRITTEN } from "./limits.js";

/** @import { Crash, Outcome } from "./types.js" */

/** @type {Crash["kind"][]} */
const KINDS = ["syntax", "missingFile", "missingModule", "memory", "recursion", "stack", "exit"];

/** @param {unknown} value @param {number} most */
const textOf = (value, most) => (typeof value === "string" ? value.slice(0, most) : "");

/** @param {unknown} value */
export const lineOf = (value) =>
  Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : null;

/** @param {unknown} json @param {number} most @returns {any} */
export function parsed(json, most) {
  try {
    return JSON.parse(textOf(json, most));
  } catch {
    return null;
  }
}

/** @param {any} told @returns {Crash} */
function crashOf(told) {
  const message = textOf(told.message, 500);
  return {
    kind: KINDS.find((kind) => kind === told.kind) ?? "other",
    name: textOf(told.name, 200),
    message,
    traceback: textOf(told.traceback, 8000) || message,
  };
}

/** @param {any} result @returns {Omit<Outcome, "recording">} */
export function outcomeOf(result) {
  const report = parsed(result.report, 1 << 20) ?? { crash: {} };
  const [flooded, interrupted] = [result.flooded === true, report.interrupted === true];
  const crash = report.crash && !flooded && !interrupted ? crashOf(report.crash) : null;
  return {
    ending: flooded ? "flood" : interrupted ? "timeout" : crash ? "crashed" : "finished",
    output: textOf(result.output, MOST_WRITTEN),
    errors: textOf(result.errors, MOST_ERRORS),
    milliseconds: Number.isFinite(result.milliseconds) ? result.milliseconds : 0,
    line: lineOf(report.line),
    crash,
  };
}

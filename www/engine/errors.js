import en from "../../src/messages/en.json" with { type: "json" };
import ko from "../../src/messages/ko.json" with { type: "json" };
import { FAILURES } from "../locales/failures.js";
import { engine, isLackOfMemory } from "./status.js";

/** @typedef {{ code: string, line?: number | null, column?: number | null, facts?: [string, string][],
 *   suits?: string | null }} Report */

const SENTENCES = { en: { ...en, ...FAILURES.en }, ko: { ...ko, ...FAILURES.ko } };
const LONGEST_DETAIL = 160;

/** The sentence for one of the engine's reports. @param {Report} report @param {string} language */
export function sentenceFor({ code, line, column, facts = [], suits }, language) {
  /** @type {Record<string, string>} */
  const table = language === "ko" ? SENTENCES.ko : SENTENCES.en;
  const values = new Map([
    ...facts,
    ["line", `${line}`],
    ["column", `${column}`],
    ["problem", `${suits}`],
  ]);
  // The English in the Korean place is for scripts that read the command line.
  const template =
    (line ? table.place.replace("(line {line})", "") : "") +
    table[code] +
    (suits ? table.suits : "");
  return template.replace(/{(\w+)}/g, (_, name) => values.get(name) ?? "");
}

/** Why an input cannot be shown. `message` is in English; `sentenceFor` gives either language. */
export class InputError extends Error {
  /** @param {Report} report @param {ErrorOptions} [options] */
  constructor(report, options) {
    super(sentenceFor(report, "en"), options);
    this.name = "InputError";
    this.code = report.code;
    this.line = report.line ?? null;
    this.column = report.column ?? null;
    this.suits = report.suits ?? null;
    this.facts = report.facts;
  }
}

/** An `InputError` if the exception is a lack of memory, and otherwise the exception itself. @param {unknown} thrown */
export const recognized = (thrown) =>
  isLackOfMemory(thrown) && !(thrown instanceof InputError)
    ? new InputError({ code: "out-of-memory" }, { cause: thrown })
    : thrown;

/** What to tell the user of any exception. One with no known cause has the code `unexpected`. @param {unknown} thrown */
export function explained(thrown) {
  const error = recognized(thrown);
  if (error instanceof InputError) return error;
  const facts = Object.entries({ detail: String(thrown).slice(0, LONGEST_DETAIL) });
  const unexpected = new InputError({ code: "unexpected", facts }, { cause: thrown });
  return Object.assign(unexpected, { name: "UnexpectedError" });
}

/** Runs a call into the engine, which throws its reports as plain objects. @template T @param {() => T} call */
export function reporting(call) {
  if (engine.failure) throw engine.failure;
  try {
    return call();
  } catch (thrown) {
    const report = /** @type {Report} */ (thrown);
    throw typeof report?.code === "string" ? new InputError(report) : recognized(thrown);
  }
}

import en from "../../src/messages/en.json";
import ko from "../../src/messages/ko.json";

/** @typedef {{ code: string, line?: number | null, column?: number | null, facts?: [string, string][],
 *   suits?: string | null }} Report */

/** The sentence for one of the engine's reports. @param {Report} report @param {string} language */
export function sentenceFor({ code, line, column, facts = [], suits }, language) {
  /** @type {Record<string, string>} */
  const table = language === "ko" ? ko : en;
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
  /** @param {Report} report */
  constructor(report) {
    super(sentenceFor(report, "en"));
    this.name = "InputError";
    this.code = report.code;
    this.line = report.line ?? null;
    this.column = report.column ?? null;
    this.suits = report.suits ?? null;
    this.facts = report.facts;
  }
}

/** Runs a call into the engine, which throws its reports as plain objects. @template T @param {() => T} call */
export function reporting(call) {
  try {
    return call();
  } catch (thrown) {
    // With no engine its exports are undefined; and text that cannot be copied into it traps.
    const code = thrown instanceof TypeError ? "no-wasm" : "out-of-memory";
    throw new InputError(thrown instanceof Error ? { code } : /** @type {Report} */ (thrown));
  }
}

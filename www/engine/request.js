import { read } from "../../build/bfscope.js";
import { findProblem, PROBLEMS } from "../catalogue.js";
import { UNCHANGED } from "../variants.js";
import { InputError, reporting } from "./errors.js";

/**
 * What to run, as attributes, links and callers give it.
 * @typedef {{ problem?: string | null, input?: string | null, until?: string | null,
 *   max?: string | number | null, breaks?: string | number | null, variant?: string | null }} Request
 */

const MOST_CHARACTERS = 8 << 20;

/** @param {string} name @param {unknown} value */
function badOption(name, value) {
  const text = String(value).slice(0, 32);
  return new InputError({ code: "bad-option", facts: Object.entries({ name, text }) });
}

/** Numbers wrap silently on their way into wasm, so they are checked here. @param {Request} request @param {"max" | "breaks"} name */
function wholeNumber(request, name) {
  const text = String(request[name] ?? "").trim();
  if (text && !/^\d{1,9}$/.test(text)) throw badOption(name, text);
  return text ? Number(text) : undefined;
}

let encoded = { text: "", bytes: new Uint8Array() };

/** A text is read and then run, so the last is kept. `encodeInto` is three times as fast as `encode`. @param {string} text */
export function utf8(text) {
  if (text !== encoded.text) {
    const [encoder, bytes] = [new TextEncoder(), new Uint8Array(text.length)];
    const isAscii = encoder.encodeInto(text, bytes).read === text.length;
    encoded = { text, bytes: isAscii ? bytes : encoder.encode(text) };
  }
  return encoded.bytes;
}

/** A request as the engine takes it. @param {Request} request */
export function resolve(request) {
  const name = request.problem?.toString().trim() || PROBLEMS[0].id;
  const problem = findProblem(name);
  const until = request.until || "answer";
  if (until !== "answer" && until !== "empty") throw badOption("until", until);
  const options = {
    until,
    variant: request.variant && request.variant !== UNCHANGED ? String(request.variant) : undefined,
    max: wholeNumber(request, "max"),
    breaks: wholeNumber(request, "breaks"),
  };
  const text = request.input ?? problem?.sample ?? "";
  if (text.length > MOST_CHARACTERS) throw new InputError({ code: "text-too-long" });
  return { name, problem, text, options };
}

/**
 * One case of a text, in the judge's form.
 * @typedef {{ text: string, expected: string | null, notices: import("./errors.js").Report[] }} Case
 */

/** Reads without searching. Throws an `InputError`. @param {Request} request @returns {Case[]} */
export function readCases(request) {
  const { name, text, options } = resolve(request);
  /** @type {Case[]} */
  const cases = reporting(() => read(name, utf8(text), options));
  return cases.map((found) => ({ ...found, text: found.text ?? text }));
}

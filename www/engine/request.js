import { read } from "../../build/bfscope.js";
import { findProblem, PROBLEMS } from "../catalogue.js";
import { UNCHANGED } from "../variants.js";
import { InputError, reporting } from "./errors.js";
import { ENGINE_OPTIONS, optionsOf, SEARCH_OPTIONS } from "./options.js";

/** @typedef {import("./options.js").Request} Request */

const MOST_CHARACTERS = 8 << 20;

/** @param {string} name @param {unknown} value */
function badOption(name, value) {
  const text = String(value).slice(0, 32);
  return new InputError({ code: "bad-option", facts: Object.entries({ name, text }) });
}

/** An option as the engine takes it. @param {string} name @param {string | readonly string[]} kind @param {string} text */
function checked(name, kind, text) {
  if (kind === "number") {
    // Numbers wrap silently on their way into wasm.
    if (!/^\d{0,9}$/.test(text.trim())) throw badOption(name, text.trim());
    return text.trim() ? Number(text) : undefined;
  }
  if (kind === "flag") return text !== "" && text !== "false";
  if (typeof kind === "string") return text || undefined;
  if (text && !kind.includes(text)) throw badOption(name, text);
  return text || kind[0];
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

/** Empties the options that only other problems have, so those cannot be wrong. @param {import("../catalogue.js").Problem | undefined} problem @param {Request} request */
export function optionsFor(problem, request) {
  const given = optionsOf(request);
  for (const option of SEARCH_OPTIONS) {
    const isOthers = PROBLEMS.some(({ options }) => options.includes(option));
    if (isOthers && !problem?.options.includes(option)) given[option] = "";
  }
  return given;
}

/** A request as the engine takes it. @param {Request} request */
export function resolve(request) {
  const name = request.problem?.toString().trim() || PROBLEMS[0].id;
  const problem = findProblem(name);
  const given = optionsFor(problem, request);
  if (given.variant === UNCHANGED) given.variant = "";
  const options = /** @type {import("../bfscope.d.mts").Options} */ (
    Object.fromEntries(
      Object.entries(ENGINE_OPTIONS).map(([option, kind]) => [
        option,
        checked(option, kind, given[/** @type {keyof typeof given} */ (option)]),
      ]),
    )
  );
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

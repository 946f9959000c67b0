// The options that belong to one input, and are kept, undone and shared with its text.

/** @import { Request } from "../engine/options.js" */

/** How a text is read. An input in the judge's form needs neither, and a legend would misread it. */
export const READING = /** @type {const} */ (["legend", "format"]);
/** These name places in one text. */
export const ENDS = /** @type {const} */ (["start", "goal"]);
/** These hold for the next text too. */
export const RULES = /** @type {const} */ (["moves", "directed", "order"]);
export const INPUT_OPTIONS = [
  ...READING,
  ...ENDS,
  ...RULES,
  .../** @type {const} */ (["positions"]),
];

/** @typedef {(typeof INPUT_OPTIONS)[number]} InputOption */
/** As in a link: a flag that is on is `1`. @typedef {Partial<Record<InputOption, string>>} InputOptions */

/** @param {string} name @returns {name is InputOption} */
export const isInputOption = (name) => INPUT_OPTIONS.some((each) => each === name);

/** Those of some options that are set. @param {Request} source @param {readonly InputOption[]} [names] @returns {InputOptions} */
export const inputOptionsOf = (source, names = INPUT_OPTIONS) =>
  Object.fromEntries(names.filter((name) => source[name]).map((name) => [name, `${source[name]}`]));

/** Every one of some options, with those that are not set as the empty text. @param {Request} source @param {readonly InputOption[]} [names] */
export const spelledOut = (source, names = INPUT_OPTIONS) =>
  /** @type {Required<InputOptions>} */ (
    Object.fromEntries(names.map((name) => [name, `${source[name] ?? ""}`]))
  );

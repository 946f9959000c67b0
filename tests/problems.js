// The problems that the tests sweep. A preset has its problem's search and picture, so most tests
// leave the presets out.
import { readFileSync } from "node:fs";
import { isPreset, PROBLEMS } from "../www/catalogue.js";

export const BASE_PROBLEMS = PROBLEMS.filter((problem) => !isPreset(problem));
export const PRESETS = PROBLEMS.filter(isPreset);

/** The problems of each kind of space, which can share one page. */
export const BY_SPACE = [...new Set(PROBLEMS.map(({ space }) => space))].map((space) => [
  space,
  BASE_PROBLEMS.filter((problem) => problem.space === space),
]);

/** The first of the items that share a key. */
export const distinct = (items, keyOf) =>
  items.filter((item, index) => items.findIndex((each) => keyOf(each) === keyOf(item)) === index);

/** As a link has it: a flag with no value is `1`. */
const optionOf = (flag) => [...flag.slice(2).split("="), "1"].slice(0, 2);

const CASES = ["answers", "problems"]
  .flatMap((name) => JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url))))
  .map(({ flags = [], ...rest }) => ({
    ...rest,
    options: Object.fromEntries(flags.map(optionOf)),
  }));

/** A problem's inputs with their options and outputs. */
export const workedCases = (id) => CASES.filter(({ problem }) => problem === id);

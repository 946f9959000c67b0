// What the engine makes of a text: its cases or its error, and the search to run.
import { changeDetector } from "../changes.js";
import { InputError, sentenceFor } from "../engine/errors.js";
import { optionsOf } from "../engine/options.js";
import { optionsFor, readCases } from "../engine/request.js";
import { READING, spelledOut } from "./input-options.js";
import { placedInText, usedText } from "./part.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Request } from "../engine/options.js" */
/** @import { Case } from "../engine/request.js" */
/** @import { Draft } from "./stored/drafts.js" */
/** @import { Search } from "./stored/lesson-file.js" */

/** An input in the judge's form already holds its `breaks`, and what the options for reading it said. @param {Problem} problem @param {string} input @param {Request} [settings] @returns {Search} */
function searchOf(problem, input, settings) {
  const { breaks: _, ...options } = optionsOf(settings);
  return { problem: problem.id, input, ...options, ...spelledOut({}, READING) };
}

/** What was inferred or ignored. A menu tells of further cases. @param {Case | undefined} found @param {Parameters<typeof sentenceFor>[1]} language */
export const noticesOf = (found, language) =>
  (found?.notices ?? [])
    .filter(({ code }) => code !== "more-cases")
    .map((notice) => sentenceFor(notice, language))
    .join(" ");

export class Reading {
  /** The cases in the text; none while it has an error. @type {Case[]} */
  cases = [];
  /** @type {InputError | null} */
  error = null;
  /** @type {Map<Problem, Search>} */
  #lastGood = new Map();
  #changed = changeDetector();
  #choice = 0;

  get chosenCase() {
    return this.cases.at(this.#choice) ?? this.cases.at(0);
  }

  /** The search of a problem's last good input. @param {Problem} problem */
  searchOf(problem) {
    return this.#lastGood.get(problem) ?? searchOf(problem, problem.sample);
  }

  /** @param {Problem} problem @param {Draft} draft @param {Request} settings */
  update(problem, draft, settings) {
    const options = optionsFor(problem, { ...settings, ...spelledOut(draft) });
    if (this.#changed(problem, draft.text, String(draft.part), ...Object.values(options)))
      this.#read(problem, draft, options);
    this.#choice = draft.choice ?? 0;
    const input = this.chosenCase?.text;
    if (input) this.#lastGood.set(problem, searchOf(problem, input, options));
  }

  /** @param {Problem} problem @param {Draft} draft @param {Request} options */
  #read(problem, draft, options) {
    [this.cases, this.error] = [[], null];
    try {
      if (options.compare) readCases({ problem: problem.id, variant: options.compare });
      const cases = readCases({ problem: problem.id, input: usedText(draft), ...options });
      this.cases = cases.map((found) => ({
        ...found,
        notices: found.notices.map((notice) => placedInText(notice, draft)),
      }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error = new InputError(placedInText(error, draft));
    }
  }
}

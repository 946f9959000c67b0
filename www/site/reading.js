// What the engine makes of the user's text: its cases or its error, and the search to run.
import { changeDetector } from "../changes.js";
import { InputError } from "../engine/errors.js";
import { loadEngine } from "../engine/load.js";
import { optionsOf } from "../engine/options.js";
import { readCases } from "../engine/request.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Request } from "../engine/options.js" */
/** @import { Case } from "../engine/request.js" */
/** @import { Inputs } from "./inputs.js" */
/** @import { Search } from "./stored/lesson-file.js" */

/** An input in the judge's form already holds its `breaks`. @param {Problem} problem @param {string} input @param {Request} [settings] @returns {Search} */
function searchOf(problem, input, settings) {
  const { breaks: _, ...options } = optionsOf(settings);
  return { problem: problem.id, input, ...options };
}

export class Reading {
  /** The cases in the text; none while it has an error. @type {Case[]} */
  cases = [];
  /** @type {InputError | null} */
  error = null;
  /** @type {Map<Problem, Search>} */
  #lastGood = new Map();
  #changed = changeDetector();
  #engineReady = false;
  #inputs;
  #settings;

  /** @param {Inputs} inputs @param {Request} settings */
  constructor(inputs, settings) {
    this.#inputs = inputs;
    this.#settings = settings;
  }

  get chosenCase() {
    return this.cases.at(this.#inputs.drafts.present.choice ?? 0) ?? this.cases.at(0);
  }

  /** The search of the chosen problem's last good input. */
  get search() {
    const { problem } = this.#inputs;
    return this.#lastGood.get(problem) ?? searchOf(problem, problem.sample);
  }

  /** Reads the text again. Once the engine has loaded, `done` is called before this returns. @param {() => void} done */
  async update(done) {
    try {
      if (!this.#engineReady) this.#engineReady = Boolean(await loadEngine());
      this.#read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error = error;
    }
    done();
  }

  #read() {
    const { problem, drafts } = this.#inputs;
    const { text } = drafts.present;
    const options = optionsOf(this.#settings);
    if (!problem.options.includes("max")) options.max = "";
    if (this.#changed(problem, text, ...Object.values(options))) {
      [this.cases, this.error] = [[], null];
      if (options.compare) readCases({ problem: problem.id, variant: options.compare });
      this.cases = readCases({ problem: problem.id, input: text, ...options });
    }
    const input = this.chosenCase?.text;
    if (input) this.#lastGood.set(problem, searchOf(problem, input, options));
  }
}

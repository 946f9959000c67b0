// The user's input for each problem, and one that a comparison has borrowed to show in its place.
import { findProblem, PROBLEMS } from "../catalogue.js";
import { InputError } from "../engine/errors.js";
import { loadEngine } from "../engine/load.js";
import { Reading } from "./reading.js";
import { Drafts } from "./stored/drafts.js";
import { load, save } from "./stored/storage.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Request } from "../engine/options.js" */
/** @import { Draft } from "./stored/drafts.js" */

/** An input in the judge's form, with the `max` under which it shows a mistake, and the problem to go back to. @typedef {Draft & { max: string, leftAt?: string }} Loan */

export class Inputs {
  problem = findProblem(load("problem")) ?? PROBLEMS[0];
  /** It never enters the drafts, so it is never saved or judged as the user's. @type {Loan | null} */
  loan = null;
  /** What the engine makes of the user's own input. */
  own = new Reading();
  #borrowed = new Reading();
  /** @type {Map<Problem, Drafts>} */
  #drafts = new Map();
  #engineReady = false;

  /** The chosen problem's input, with its undo history. */
  get drafts() {
    const drafts = this.#drafts.get(this.problem) ?? new Drafts(this.problem);
    this.#drafts.set(this.problem, drafts);
    return drafts;
  }

  /** The input in the box. */
  get draft() {
    return this.loan ?? this.drafts.present;
  }

  /** What the engine makes of the input in the box. */
  get reading() {
    return this.loan ? this.#borrowed : this.own;
  }

  /** Makes a problem the one that the next visit opens too. @param {Problem} problem */
  choose(problem) {
    this.problem = problem;
    save("problem", problem.id);
  }

  /** Reads the inputs again. Once the engine has loaded, `done` is called before this returns. @param {Request} settings @param {() => void} done */
  async read(settings, done) {
    try {
      if (!this.#engineReady) this.#engineReady = Boolean(await loadEngine());
      const { problem, drafts, loan } = this;
      this.own.update(problem, drafts.present, settings);
      if (loan) this.#borrowed.update(problem, loan, { ...settings, max: loan.max });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.own.error = this.#borrowed.error = error;
    }
    done();
  }

  /** Saves what has changed. */
  flush() {
    for (const drafts of this.#drafts.values()) drafts.flush();
  }
}

// The user's input for each problem, and one that a comparison has borrowed in its place.
import { findProblem, PROBLEMS } from "../catalogue.js";
import { Drafts } from "./stored/drafts.js";
import { load } from "./stored/storage.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Draft } from "./stored/drafts.js" */

export class Inputs {
  problem = findProblem(load("problem")) ?? PROBLEMS[0];
  /** @type {Map<Problem, Drafts>} */
  #drafts = new Map();
  /** @type {{ own: Draft, borrowed: Draft } | null} */
  #loan = null;

  /** The chosen problem's input, with its undo history. */
  get drafts() {
    const drafts = this.#drafts.get(this.problem) ?? new Drafts(this.problem);
    this.#drafts.set(this.problem, drafts);
    return drafts;
  }

  get borrowing() {
    return this.#loan?.borrowed === this.drafts.present;
  }

  /** Shows a text in place of the user's own, until `giveBack`. @param {string} text */
  borrow(text) {
    const own = this.#loan && this.borrowing ? this.#loan.own : this.drafts.present;
    this.drafts.visit({ text });
    this.#loan = { own, borrowed: this.drafts.present };
  }

  giveBack() {
    if (this.#loan && this.borrowing) this.drafts.visit(this.#loan.own);
  }

  /** Saves what has changed. */
  flush() {
    for (const drafts of this.#drafts.values()) drafts.flush();
  }
}

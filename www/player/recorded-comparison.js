// A recorded program beside the right search. What it got wrong was found when it was recorded.
import { wordsOf } from "../catalogue.js";
import { MERGED, UNSEEN } from "../engine/run.js";
import { formatState } from "../locales/format.js";
import { totalsOf } from "../panels/story.js";
import { Comparison } from "./comparison.js";

/** @import { RecordedRun } from "../engine/recorded-run.js" */
/** @import { Moment, Run } from "../engine/run.js" */
/** @import { Strings } from "../locales/index.js" */

/**
 * What a sentence about a fault may quote. `seenWith` is the layer in which the program first
 * reaches the state's cell, or -1.
 * @typedef {{ state: string, other: string, cell: string, breaks: number, seenWith: number,
 *   right: number, wrong: number, measure: string, seeksGoal: boolean, isGrid: boolean }} Fault
 */

export class RecordedComparison extends Comparison {
  /** @param {RecordedRun} own @param {Run} right */
  constructor(own, right) {
    super(own, right);
    this.run = own;
    this.finding = own.recorded.finding ?? { kind: "several" };
  }

  settle() {
    const { step, state = [] } = this.finding;
    const isInRun = step && step <= this.run.searchEnd;
    this.moment = isInRun ? { step, id: this.run.idOf(state) } : null;
    this.settled = true;
  }

  /** @param {Strings} t */
  momentLabel(t) {
    return t.recorded.goToFault;
  }

  /** @param {Moment} at @param {Strings} t @param {Run} run */
  workOf(at, t, run) {
    return run === this.run ? totalsOf(run, at, t) : super.workOf(at, t, run);
  }

  /** @param {Run} run @param {Strings} t */
  nameOf(run, t) {
    return run === this.run ? t.recorded.name : t.rightSearch;
  }

  /** @param {Run} run */
  isWrong(run) {
    const { accepted, ending } = this.run.recorded;
    return run === this.run && (accepted === false || ending !== "finished");
  }

  /** A move that the program never makes is crossed out where it was due. @template {{ at: Moment }} T @param {T} frame @returns {T} */
  ownSide(frame) {
    const { kind, state = [], other: from } = this.finding;
    const { at } = frame;
    if (kind !== "never" || at.step !== this.moment?.step) return frame;
    const made = this.run.moveBetween(from, state);
    const event = { step: at.step, kind: "skip", state, from };
    return made.moveIndex === null ? frame : { ...frame, at: { ...at, ...made, event } };
  }

  /** The two have their own orders of moves, so at the fault the right search goes to that state. @template {{ at: Moment }} T @param {T} frame @returns {T} */
  beside(frame) {
    const id = this.stateAt(frame.at.step);
    const [step] = id === null ? [] : this.rival.history(id);
    return step ? { ...frame, run: this.rival, at: this.rival.at(step) } : super.beside(frame);
  }

  /** @param {number} step @param {Strings} t */
  explain(step, t) {
    if (step !== this.moment?.step) return null;
    const { run, finding } = this;
    const { state = [], other, right = 0, wrong = 0 } = finding;
    const { id } = this.moment;
    const [row, column, breaks] = run.placeOf(id ?? 0);
    const [seen] = run.facts(run.length, [column, row, 1, 1, 1, 1, MERGED]);
    const nameOf = (/** @type {number[]} */ numbers) =>
      run.nameAt({ ...run.recorded.steps[step - 1], state: numbers });
    /** @type {Record<string, (fault: Fault) => string>} */
    const faults = t.recorded.faults;
    return (
      faults[finding.kind]?.({
        state: nameOf(state),
        other: other ? nameOf(other) : "",
        cell: formatState([row, column]),
        breaks,
        seenWith: run.layers > 1 && seen.status !== UNSEEN ? seen.id % run.layers : -1,
        right,
        wrong,
        measure: wordsOf(run.problem, t).measure,
        seeksGoal: run.seeksGoal,
        isGrid: Boolean(run.walls),
      }) ?? null
    );
  }

  /** @param {Strings} t */
  summary(t) {
    /** @type {Record<string, string>} */
    const verdicts = t.recorded.verdicts;
    const { kind } = this.finding;
    // A search that counts routes can lose one and still have every distance right.
    const counts = kind === "printing" && this.run.problem.secondArray === "count";
    return verdicts[counts ? "counting" : kind] ?? "";
  }
}

// Two searches of one input, kept in step, and the moment that tells them apart.
import { MERGED, UNSEEN } from "../engine/run.js";
import { formatState } from "../locales/format.js";
import { answersWrongly, isDepthFirst, isMistake, nameOf, variantWordsOf } from "../variants.js";

/** @typedef {import("../engine/run.js").Run} Run */

/**
 * What the sentence about a moment may quote. A value is -1 where the state was never reached.
 * @typedef {{ state: string, cell: string, breaks: number, seenWith: number, right: number,
 *   wrong: number, reached: boolean }} Parting
 */

/** How far into a trace to look for a level out of order. */
const MOST_LEVELS = 3000;

/** The step of `to` at the same visit, and as far into it, as a step of `from`. @param {Run} from @param {Run} to @param {number} step @returns {number} */
export function aligned(from, to, step) {
  const end = from.searchEnd;
  if (step > end) {
    // The other search may have more to do: it plays out while this one walks its route.
    const reached = aligned(from, to, end);
    return reached + Math.ceil(((to.length - reached) * (step - end)) / (from.length - end));
  }
  const { visits } = from.at(step);
  const [began, same] = [from, to].map((run) => (visits ? run.visit(visits - 1) : 0));
  if (same === null) return to.length;
  return Math.min(same + step - (began ?? 0), (to.visit(visits) ?? to.searchEnd + 1) - 1);
}

/** @param {Run} right @param {Run} mistaken */
function wrongState(right, mistaken) {
  const id = right.parting(mistaken);
  if (id === null) return null;
  const [good, bad] = [right, mistaken].map((run) => run.known(run.length, id));
  const [row, column, breaks] = right.placeOf(id);
  const [blocker] = mistaken.facts(mistaken.length, [column, row, 1, 1, 1, 1, MERGED]);
  const miscounts = good.value === bad.value && good.count !== bad.count;
  const steps = right.history(id);
  const agrees = good.value === bad.value && !miscounts;
  const step =
    (miscounts
      ? steps.find((at) => right.known(at, id).count > bad.count)
      : steps[agrees ? 1 : 0]) ?? steps[0];
  /** @type {Parting} */
  const details = {
    state: right.nameOfId(id),
    cell: formatState([row, column]),
    breaks,
    seenWith: blocker.id % right.layers,
    right: miscounts ? good.count : good.value,
    wrong: miscounts ? bad.count : bad.value,
    reached: bad.status !== UNSEEN,
  };
  return { run: right, step, id, details };
}

/** The first visit with a lower time than the one before it. @param {Run} run */
function outOfOrder(run) {
  let [step, last] = [run.find("level", 0, true), -1];
  for (
    let level = 0;
    step !== null && level < MOST_LEVELS;
    level++, step = run.find("level", step, true)
  ) {
    const { current, value } = run.at(step);
    if (current !== null && value !== null && value < last) {
      return {
        run,
        step,
        id: current,
        details: {
          state: `${current}`,
          cell: "",
          breaks: 0,
          seenWith: 0,
          right: value,
          wrong: last,
          reached: true,
        },
      };
    }
    last = value ?? last;
  }
  return null;
}

export class Comparison {
  /** In the steps of the player's own run. Null until both are recorded, and if there is none. @type {{ step: number, id: number | null, variant?: string, details?: Parting } | null} */
  moment = null;
  settled = false;

  /** @param {Run} own @param {Run} rival */
  constructor(own, rival) {
    this.own = own;
    this.rival = rival;
    /** The search that the sentence and the code are about: where only one fits, the one in sight. */
    this.narrated = own;
    // The changed search is the one under study; of two, the one that can be wrong.
    const ownIsStudied =
      !rival.options.variant || (answersWrongly(own.problem) && !answersWrongly(rival.problem));
    this.studied = ownIsStudied ? own : rival;
    this.reference = ownIsStudied ? rival : own;
  }

  /** Call once both are recorded. */
  settle() {
    const { own, studied, reference } = this;
    const variant = studied.options.variant ?? "";
    const hasRightSide = !answersWrongly(reference.problem);
    const found =
      studied.problem.harm === "broken-order"
        ? outOfOrder(studied)
        : answersWrongly(studied.problem) && hasRightSide
          ? wrongState(reference, studied)
          : null;
    const step = found && (found.run === own ? found.step : aligned(found.run, own, found.step));
    this.moment = found && { step: step ?? 0, id: found.id, variant, details: found.details };
    this.settled = true;
  }

  /** What the button to that moment says. @param {import("../locales/index.js").Strings} t */
  momentLabel(t) {
    return t.goToMoment;
  }

  /** Whether this is breadth first beside depth first, where neither is a change to the other. */
  get #isOfEquals() {
    return isDepthFirst(this.studied.problem) && !this.reference.options.variant;
  }

  /** Between equals, a sentence says whose it is. @param {string} sentence About the narrated run. @param {import("../locales/index.js").Strings} t */
  attributed(sentence, t) {
    return this.#isOfEquals ? `${this.nameOf(this.narrated, t)} · ${sentence}` : sentence;
  }

  /** A search's work up to a step. Depth first queues nothing. @param {import("../engine/run.js").Moment} at @param {import("../locales/index.js").Strings} t @param {Run} _ Whose step it is. */
  workOf({ visits, skips, pushes }, t, _) {
    return this.#isOfEquals ? t.totals(visits, skips) : t.workSoFar(visits, pushes);
  }

  /** Beside another right way, the unchanged search is only the usual one. @param {Run} run @param {import("../locales/index.js").Strings} t */
  nameOf(run, t) {
    if (this.#isOfEquals && run === this.reference) return t.breadthFirst;
    return run.options.variant || isMistake(this.studied.problem) ? nameOf(run, t) : t.usualSearch;
  }

  /** @param {Run} run */
  isWrong(run) {
    const differs = this.moment !== null && answersWrongly(run.problem);
    return this.settled && (differs || run.output === null);
  }

  /** The own search's part of a frame. @template {{ at: import("../engine/run.js").Moment }} T @param {T} frame @returns {T} */
  ownSide(frame) {
    return frame;
  }

  /** The rival's part of a frame. @template {{ at: import("../engine/run.js").Moment }} T @param {T} frame @returns {T} */
  beside(frame) {
    const { own, rival } = this;
    return { ...frame, run: rival, at: rival.at(aligned(own, rival, frame.at.step)) };
  }

  /** @template {{ at: import("../engine/run.js").Moment }} T @param {T} frame @returns {T} */
  narratedSide(frame) {
    return this.narrated === this.own ? frame : this.beside(frame);
  }

  /** Looks for a step in the narrated search, and gives it as one of the player's own. @param {number} step @param {(run: Run, after: number) => number | null} find */
  findNarrated(step, find) {
    const { own, narrated } = this;
    if (narrated === own) return find(own, step);
    const found = find(narrated, aligned(own, narrated, step));
    return found === null ? null : aligned(narrated, own, found);
  }

  /** The state to ring at the moment that matters. @param {number} step */
  stateAt(step) {
    return step === this.moment?.step ? this.moment.id : null;
  }

  /** What to say at the moment that matters, or null at any other step. @param {number} step @param {import("../locales/index.js").Strings} t */
  explain(step, t) {
    if (step !== this.moment?.step || !this.moment.details) return null;
    return variantWordsOf(this.studied.problem, t).parting?.(this.moment.details) ?? null;
  }

  /** How the two ended, for when there is no moment to go to. @param {import("../locales/index.js").Strings} t */
  summary(t) {
    const [usual, changed] = [this.reference, this.studied].map((run) => run.at(run.length).pushes);
    if (this.studied.output === null) return t.blewUp(changed, usual);
    if (this.#isOfEquals) {
      const [broad, deep] = [this.reference, this.studied].map(({ route }) => route.length - 1);
      return broad < 0 ? t.sameReach : t.twoRoutes(broad, deep);
    }
    const onTrial = answersWrongly(this.studied.problem) && !answersWrongly(this.reference.problem);
    if (onTrial) return this.moment ? "" : t.harmless;
    return t.work(changed, usual);
  }
}

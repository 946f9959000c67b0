// What is said of a recorded run. It tells only what was recorded.
import { itemText } from "../engine/recorded-run.js";
import { shortened } from "../views/names.js";

/** @import { RecordedRun } from "../engine/recorded-run.js" */
/** @import { Strings } from "../locales/index.js" */

/**
 * What a sentence about a step may quote. `state` is empty where it reads as the item does, `line`
 * is 0 where it is not known, and `queue` counts from 1, or is 0 if there is only one.
 * @typedef {{ item: string, state: string, line: number, queue: number, isFront: boolean }} Told
 */

/** In ems. */
const [LONGEST_ITEM, LONGEST_OUTPUT] = [24, 14];

/** @param {string} text */
const bare = (text) => text.replace(/[() ]/g, "");

/** How the program ended. @param {RecordedRun} run @param {Strings} t */
export function recordedAnswer({ recorded: { ending, printed } }, { recorded: words }) {
  if (ending !== "finished") return ending === "crash" ? words.crashed : words.timedOut;
  if (printed === null) return words.noOutput;
  const text = printed.trim().replace(/\s+/g, " ");
  return text ? words.printed(shortened(text, LONGEST_OUTPUT)) : words.printedNothing;
}

/** @param {RecordedRun} run @param {number} number The step's. @param {Strings} t */
export function recordedSentence(run, number, t) {
  const { steps, cut } = run.recorded;
  const words = t.recorded;
  if (!number) return words.intro + (cut ? ` ${words.cut(steps.length)}` : "");
  const step = steps[number - 1];
  if (!step) return `${cut ? words.cut(steps.length) : words.end} ${recordedAnswer(run, t)}.`;
  const [item, state] = [itemText(step.item), run.nameAt(step)];
  const isOutside = run.idOf(step.state) === null;
  const tell = step.kind === "take" ? words.take : words.push;
  const told = tell({
    item: shortened(item, LONGEST_ITEM),
    state: bare(state) === bare(item) || isOutside ? "" : shortened(state, LONGEST_ITEM),
    line: step.line,
    queue: run.hasManyQueues ? step.queue + 1 : 0,
    isFront: step.kind === "push-front",
  });
  if (isOutside) return `${told} ${words.noState}`;
  if (step.kind === "take" && run.turnedAway.has(number - 1))
    return `${told} ${words.leadsNowhere}`;
  const isUnpushed = step.kind === "take" && run.hasPushes && run.pushes[number - 1] < 0;
  return isUnpushed ? `${told} ${words.unpushed}` : told;
}

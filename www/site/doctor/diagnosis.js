// The student's input and output, and what they point to.

import { h, linkButton, replaceKeepingFocus } from "../../dom.js";
import { InputError, sentenceFor } from "../../engine/errors.js";
import { casePicker } from "../case-picker.js";
import { field } from "../fields.js";
import { noticesOf } from "../reading.js";
import { diagnose } from "./jobs.js";
import { possibilities } from "./possibilities.js";
import { task } from "./task.js";
import { brief, PLAIN } from "./texts.js";

/** @import { Search } from "../stored/lesson-file.js" */
/** @import { Answers } from "./possibilities.js" */
/** @import { Desk } from "./types.js" */
/** @import { Content } from "./task.js" */

const LONGEST_SHOWN = 20_000;

/** What was printed for which input, so that closing the dialog loses nothing. */
let last = { text: "", printed: "", answers: /** @type {Answers} */ ({ pairs: [], typed: "" }) };

/** The verdict with no `max`, as a judge gives it. Null if it takes no such input. @param {Search} search @param {string} printed @param {AbortSignal} signal */
const onJudgesLine = (search, printed, signal) =>
  diagnose({ ...search, max: "" }, printed, [], signal).then(
    ([verdict]) => verdict,
    (error) => {
      if (!(error instanceof InputError)) throw error;
      return null;
    },
  );

/** @param {Desk} desk @param {AbortSignal} signal @param {() => void} changed @returns {Promise<Content>} */
async function judge(desk, signal, changed) {
  const { t } = desk;
  const { problem, ownReading } = desk.workspace;
  const { printed, answers } = last;
  const search = ownReading.searchOf(problem);
  const verdicts = await diagnose(search, printed, answers.pairs, signal);
  const [verdict] = verdicts;
  const judges = problem.number && search.max && (await onJudgesLine(search, printed, signal));
  if (signal.aborted) return [t.cancelled];
  const output = brief(verdict.output);
  const lineMatters =
    judges && !(judges.right && verdict.right) && judges.output !== verdict.output;
  if (lineMatters && judges.right)
    return [
      h("p", { class: "match" }, t.isRightForJudge),
      h("p", {}, t.otherLine(Number(search.max), output)),
    ];
  const caveats = [
    lineMatters && h("p", {}, t.judgesLine(Number(search.max), brief(judges.output))),
    problem.number &&
      problem.breaksWalls &&
      /[SE]/.test(search.input) &&
      h("p", {}, t.notJudgeForm),
  ];
  return [
    verdict.right
      ? h("p", { class: "match" }, lineMatters ? t.isRightHere : t.isRight)
      : h("p", { class: "fault" }, t.isWrong(output)),
    ...caveats,
    ...possibilities(desk, verdicts, answers, changed),
  ];
}

/** @param {Desk} desk */
export function diagnosis(desk) {
  const { workspace, t } = desk;
  const { language, drafts, ownReading } = workspace;
  const { text } = drafts.present;
  const isLong = text.length > LONGEST_SHOWN;
  const input = h(
    "textarea",
    { id: "doctor-input", ...PLAIN, rows: 5, readonly: isLong, "aria-describedby": "doctor-notes" },
    isLong ? `${text.slice(0, 2000)}…` : text,
  );
  const printed = h(
    "textarea",
    { id: "doctor-printed", ...PLAIN, rows: 5 },
    last.text === text ? last.printed : "",
  );
  const notes = h("div", { id: "doctor-notes" });
  const result = task(desk);
  /** Whether the box was emptied for another input. The long one stays until that is typed. */
  let isAwaitingInput = false;

  function enterAnother() {
    Object.assign(input, { readOnly: false, value: "" }).focus();
    isAwaitingInput = true;
    update();
  }

  /** Says which input is judged, where the box does not make that plain. */
  function describeInput() {
    const { present } = drafts;
    const picker = casePicker("doctor-case", workspace, ownReading, present);
    if (picker) picker.addEventListener("change", update);
    const { chosenCase } = ownReading;
    const told = noticesOf(chosenCase, language);
    return [
      input.readOnly &&
        h("p", {}, h("span", {}, t.tooLongToEdit), linkButton(t.enterAnother, enterAnother)),
      present.legend && h("p", {}, t.symbols.using(present.legend)),
      present.part && h("p", {}, t.judgesPart),
      picker && h("p", {}, h("span", {}, t.judgesOneCase), picker),
      chosenCase && told && !picker && h("p", {}, t.judgesCase(brief(chosenCase.text))),
      told && h("p", {}, told),
    ];
  }

  function update() {
    replaceKeepingFocus(notes, ...(isAwaitingInput ? [] : describeInput()));
    const now = { text: drafts.present.text, printed: printed.value };
    // The later answers are about the same program only while its first output stands.
    if (now.printed && (now.text !== last.text || now.printed !== last.printed))
      last = { ...now, answers: { pairs: [], typed: "" } };
    return result.start(async (signal) => {
      const { error } = ownReading;
      if (isAwaitingInput) return [];
      if (error) return [h("p", { class: "fault" }, sentenceFor(error, language))];
      return printed.value.trim() ? judge(desk, signal, answered) : [];
    });
  }

  async function answered() {
    await update();
    (document.getElementById("next-printed") ?? printed).focus({ preventScroll: true });
    result.element.scrollIntoView({ block: "nearest" });
  }

  const typing = {};
  workspace.finishTyping();
  input.oninput = () => {
    if (isAwaitingInput) workspace.replace({ text: input.value });
    else workspace.type(input.value, typing, drafts.present);
    isAwaitingInput = false;
    update();
  };
  printed.oninput = update;
  update();
  return h(
    "section",
    {},
    h("div", { class: "row" }, field(t.input, input), field(t.yourOutput, printed)),
    notes,
    result.element,
  );
}

// The student's input and output, and what they point to.

import slipsEn from "../../../src/messages/slips-en.json";
import slipsKo from "../../../src/messages/slips-ko.json";
import { findProblem } from "../../catalogue.js";
import { h, linkButton, replaceKeepingFocus } from "../../dom.js";
import { InputError, sentenceFor } from "../../engine/errors.js";
import { casePicker } from "../case-picker.js";
import { field } from "../fields.js";
import { noticesOf } from "../reading.js";
import { diagnose } from "./jobs.js";
import { task } from "./task.js";

/** @import { Search } from "../stored/lesson-file.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Content } from "./task.js" */

const LONGEST_SHOWN = 20_000;

/** What was printed for which input, so that closing the dialog loses nothing. */
let last = { text: "", printed: "" };

/** An output on one line. @param {string} output */
export function brief(output) {
  const line = output.trim().slice(0, 81).replaceAll("\n", " / ");
  return line.length > 80 ? `${line.slice(0, 80)}…` : line;
}

/** The verdict with no `max`, as a judge gives it. Null if it takes no such input. @param {Search} search @param {string} printed @param {AbortSignal} signal */
const onJudgesLine = (search, printed, signal) =>
  diagnose({ ...search, max: "" }, printed, signal).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return null;
  });

/** @param {Workspace} workspace @param {string} printed @param {AbortSignal} signal @param {(variant: string) => void} compare @returns {Promise<Content>} */
async function judge({ t, language, problem, ownReading }, printed, signal, compare) {
  const search = ownReading.searchOf(problem);
  const verdict = await diagnose(search, printed, signal);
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
  if (verdict.right)
    return [h("p", { class: "match" }, lineMatters ? t.isRightHere : t.isRight), ...caveats];
  /** @type {Record<string, string>} */
  const slips = language === "ko" ? slipsKo : slipsEn;
  const suspect = (/** @type {string} */ id) =>
    h(
      "p",
      { class: "suspect" },
      t.printsThat(t.problems[findProblem(search.problem)?.id ?? ""].variants[id].name),
      h("button", { class: "primary", onclick: () => compare(id) }, t.showParting),
    );
  return [
    h("p", { class: "fault" }, t.isWrong(output)),
    ...caveats,
    ...verdict.mistakes.map(suspect),
    ...verdict.slips.map((slip) => h("p", {}, slips[slip])),
    !verdict.mistakes.length && !verdict.slips.length && h("p", {}, slips.none),
  ];
}

/** @param {Workspace} workspace @param {AbortSignal} closed @param {(variant: string) => void} compare */
export function diagnosis(workspace, closed, compare) {
  const { t, language, drafts, ownReading } = workspace;
  const { text } = drafts.present;
  const plain = { spellcheck: "false", wrap: "off", autocapitalize: "off", rows: 5 };
  const isLong = text.length > LONGEST_SHOWN;
  const input = h(
    "textarea",
    { id: "doctor-input", ...plain, readonly: isLong, "aria-describedby": "doctor-notes" },
    isLong ? `${text.slice(0, 2000)}…` : text,
  );
  const printed = h(
    "textarea",
    { id: "doctor-printed", ...plain, autofocus: true },
    last.text === text ? last.printed : "",
  );
  const notes = h("div", { id: "doctor-notes" });
  const result = task(workspace, closed);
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
    if (printed.value) last = { text: drafts.present.text, printed: printed.value };
    result.start(async (signal) => {
      const { error } = ownReading;
      if (isAwaitingInput) return [];
      if (error) return [h("p", { class: "fault" }, sentenceFor(error, language))];
      return printed.value.trim() ? judge(workspace, printed.value, signal, compare) : [];
    });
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

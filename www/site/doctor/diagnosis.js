// The student's input and output, and what they point to.
import slipsEn from "../../../src/messages/slips-en.json";
import slipsKo from "../../../src/messages/slips-ko.json";
import { h } from "../../dom.js";
import { sentenceFor } from "../../engine/errors.js";
import { field } from "../fields.js";
import { diagnose } from "./jobs.js";
import { task } from "./task.js";

const LONGEST_SHOWN = 20_000;

/** What was printed for which input, so that closing the dialog loses nothing. */
let last = { text: "", printed: "" };

/** @param {import("../workspace.js").Workspace} workspace @param {AbortSignal} closed @param {(variant: string) => void} compare */
export function diagnosis(workspace, closed, compare) {
  const { t, language } = workspace;
  const plain = { spellcheck: "false", wrap: "off", autocapitalize: "off", rows: 5 };
  const isLong = workspace.text.length > LONGEST_SHOWN;
  const input = h(
    "textarea",
    { id: "doctor-input", ...plain, readonly: isLong },
    isLong ? `${workspace.text.slice(0, 2000)}…` : workspace.text,
  );
  const printed = h(
    "textarea",
    { id: "doctor-printed", ...plain, autofocus: true },
    last.text === workspace.text ? last.printed : "",
  );
  const result = task(workspace, closed);
  /** @type {Record<string, string>} */
  const slips = language === "ko" ? slipsKo : slipsEn;

  /** @param {AbortSignal} signal @returns {Promise<import("./task.js").Content>} */
  async function judge(signal) {
    if (printed.value) last = { text: workspace.text, printed: printed.value };
    if (workspace.error)
      return [h("p", { class: "fault" }, sentenceFor(workspace.error, language))];
    if (!printed.value.trim()) return [];
    const verdict = await diagnose(workspace.shown, printed.value, signal);
    if (signal.aborted) return [t.cancelled];
    const { input: text } = workspace.shown;
    const endsMoved = /[SE]/.test(text) && h("p", {}, t.notJudgeForm);
    if (verdict.right) return [h("p", { class: "match" }, t.isRight), endsMoved];
    const output = verdict.output.trim().replace("\n", " / ");
    const suspect = (/** @type {string} */ id) =>
      h(
        "p",
        { class: "suspect" },
        t.printsThat(t.variants[id].name),
        h("button", { class: "primary", onclick: () => compare(id) }, t.showParting),
      );
    return [
      h(
        "p",
        { class: "fault" },
        t.isWrong(output.length > 80 ? `${output.slice(0, 80)}…` : output),
      ),
      endsMoved,
      ...verdict.mistakes.map(suspect),
      ...verdict.slips.map((slip) => h("p", {}, slips[slip])),
      !verdict.mistakes.length && !verdict.slips.length && h("p", {}, slips.none),
    ];
  }

  const typing = {};
  input.oninput = () => {
    workspace.write({ text: input.value }, typing);
    result.start(judge);
  };
  printed.oninput = () => result.start(judge);
  result.start(judge);
  return h(
    "section",
    {},
    h("div", { class: "row" }, field(t.input, input), field(t.yourOutput, printed)),
    result.element,
  );
}

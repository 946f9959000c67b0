// What a few outputs say of a program: the mistakes that could print them, and the input to try next.
import { button, h, linkButton } from "../../dom.js";
import { copyButton } from "../../panels/copy.js";
import { field } from "../fields.js";
import { compareWith } from "./mistakes.js";
import { block, brief, captioned, PLAIN } from "./texts.js";

/** @import { Content } from "./task.js" */
/** @import { Desk, Verdict } from "./types.js" */

/** The inputs that were offered, each with what the program printed. `typed` is the next output so far. @typedef {{ pairs: [string, string][], typed: string }} Answers */

/** @param {Desk} desk @param {string} input @param {Verdict} verdict @param {Answers} answers @param {() => void} changed */
function nextQuestion({ t }, input, { mistakes }, answers, changed) {
  const printed = h("textarea", { id: "next-printed", ...PLAIN, rows: 3, required: true });
  printed.value = answers.typed;
  printed.oninput = () => {
    answers.typed = printed.value;
  };
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    answers.pairs.push([input, answers.typed]);
    answers.typed = "";
    changed();
  }
  return h(
    "form",
    { class: "next", onsubmit },
    h("h3", {}, t.tryNext[Math.min(mistakes.length, 2)]),
    h("div", { class: "row" }, captioned(t.input, block(input)), field(t.yourOutput, printed)),
    h(
      "div",
      { class: "buttons" },
      copyButton(t.copyCase, t, () => input),
      h("button", { class: "primary" }, t.narrow),
    ),
  );
}

/**
 * @param {Desk} desk @param {Verdict[]} verdicts On the user's own input, and then after each answer.
 * @param {Answers} answers @param {() => void} changed @returns {Content}
 */
export function possibilities(desk, verdicts, answers, changed) {
  const { t, workspace, closed } = desk;
  const verdict = verdicts[verdicts.length - 1];
  const { mistakes, slips, named, next } = verdict;
  const isWrong = verdicts.some(({ right }) => !right);
  /** @param {string} variant */
  function suspect(variant) {
    const { name, explanation } = t.problems[workspace.problem.id].variants[variant];
    return h(
      "li",
      { class: named ? "suspect named" : "suspect" },
      h("p", {}, h("b", {}, `${name}: `), explanation),
      button(t.showParting, () => compareWith(desk, variant, closed)),
    );
  }
  function takeBack() {
    answers.typed = answers.pairs.pop()?.[1] ?? "";
    changed();
  }
  return [
    ...answers.pairs.map(([input, printed], index) => {
      const { right, output } = verdicts[index + 1];
      const words = t.answered(brief(input), brief(printed), right ? null : brief(output));
      const isLast = index === answers.pairs.length - 1;
      return h(
        "p",
        { class: right ? "match" : "fault" },
        words,
        isLast && linkButton(t.takeBack, takeBack),
      );
    }),
    mistakes.length > 0 && h("h3", {}, named ? t.isNamed : t.mayBe(mistakes.length)),
    mistakes.length > 0 && h("ul", {}, ...mistakes.map(suspect)),
    ...slips.map((slip) => h("p", {}, t.slips[slip])),
    isWrong && !mistakes.length && !slips.length && h("p", {}, t.noneKnown),
    next && nextQuestion(desk, next, verdict, answers, changed),
  ];
}

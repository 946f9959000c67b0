// What a check found, in words.
import { headingOf } from "../../catalogue.js";
import { button, h, linkButton } from "../../dom.js";
import { copyButton } from "../../panels/copy.js";
import { SECONDS } from "./checking.js";
import { commandFor } from "./elsewhere.js";
import { block, brief, captioned } from "./texts.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Outcome } from "../python/types.js" */
/** @import { Content } from "./task.js" */
/** @import { Desk, Report } from "./types.js" */

/**
 * With no `report`, the program could not be run at all. `instead` is the problem that was open, if
 * the program plainly was not written for it. `isInDoubt` says that it may not be for this one.
 * @typedef {{ problem: Problem, text: string, report?: Report, outcome?: Outcome, suited: Problem[], isInDoubt: boolean, instead?: Problem }} Finding
 */

/** @typedef {(input: string, seconds?: number) => void} Watch */

/** @param {"fault" | "match" | ""} kind @param {string} words */
const headline = (kind, words) => h("h3", { class: `headline ${kind}` }, words);

/** The limit at which a run was ended, if it was. @param {Outcome | undefined} outcome */
const limitOf = (outcome) =>
  outcome?.ending === "timeout" ? Math.max(1, Math.floor(outcome.milliseconds / 1000)) : undefined;

/** Why and where a run ended early. @param {Desk} desk @param {Outcome | undefined} outcome @returns {Content} */
export function aboutEnding({ t }, outcome) {
  const { crash, line, ending } = outcome ?? {};
  const limit = limitOf(outcome);
  if (!crash)
    return [
      ending === "flood" && h("p", {}, t.floods),
      limit ? h("p", {}, t.endedAt(limit, line ?? null)) : null,
      limit && limit < SECONDS.small
        ? h("p", { class: "muted" }, t.endedSooner(SECONDS.small))
        : null,
    ];
  return [
    captioned(line ? t.errorAt(line) : t.error, block(crash.message), "fault"),
    crash.kind === "missingFile" && h("p", {}, t.missingFile(crash.name)),
    crash.kind === "missingModule" && h("p", {}, t.missingModule(crash.name)),
  ];
}

/** @param {Desk} desk @param {Report} report @returns {Content} */
function aboutPass({ t }, { tests, stage, slow }) {
  if (stage !== "done") return [headline("", t.checkStopped), h("p", {}, t.passedSoFar(tests))];
  return [
    headline("match", t.passed(tests - Number(Boolean(slow)))),
    h("p", {}, t.noProof),
    slow && h("h3", {}, t.slowTitle),
    slow && h("p", {}, t.slow(brief(slow.input.split("\n", 1)[0]), SECONDS.large)),
  ];
}

/** @param {Desk} desk @param {Finding} finding @param {Report} report @param {Watch} watch @returns {Content} */
function aboutFailure(desk, { problem, outcome }, report, watch) {
  const { t } = desk;
  const { verdict, stage, input, expected, printed, mistake, extraOutput, slips } = report;
  const named = mistake ? t.problems[problem.id].variants[mistake] : null;
  return [
    headline(
      "fault",
      t.failed[extraOutput ? "extraOutput" : verdict === "passed" ? "wrong" : verdict],
    ),
    stage !== "done" && h("p", {}, t.stoppedShrinking),
    h(
      "div",
      { class: "case" },
      captioned(t.failingInput, block(input)),
      (verdict === "wrong" || printed !== "") &&
        captioned(t.yourOutput, printed.trim() ? block(printed) : h("p", {}, t.nothing), "fault"),
      captioned(t.rightOutputTitle, block(expected), "match"),
    ),
    ...aboutEnding(desk, outcome),
    extraOutput && h("p", {}, t.removeExtra),
    !extraOutput &&
      h(
        "div",
        { class: "buttons" },
        button(t.watchMine, () => watch(input, limitOf(outcome)), {
          id: "watch-failure",
          class: "primary",
        }),
        copyButton(t.copyCase, t, () => input),
      ),
    named &&
      h(
        "div",
        { class: "named" },
        h("p", {}, h("b", {}, `${named.name}: `), named.explanation),
        h("p", { class: "muted" }, t.namedSince),
      ),
    ...(named || extraOutput ? [] : slips.map((slip) => h("p", {}, t.slips[slip]))),
  ];
}

/** @param {Desk} desk @param {Finding} finding @param {Watch} watch @returns {Content} */
export function aboutFinding(desk, finding, watch) {
  const { t } = desk;
  const { problem, report, outcome, suited, isInDoubt, instead } = finding;
  if (outcome?.crash?.kind === "stack")
    return [h("p", {}, t.tooDeep), commandFor(t, problem, "python")];
  if (!report) return [headline("fault", t.cannotRun), ...aboutEnding(desk, outcome)];
  return [
    instead
      ? h("p", { class: "aside" }, t.checkedInstead(headingOf(problem, t), headingOf(instead, t)))
      : null,
    isInDoubt &&
      !suited.length &&
      h("p", { class: "aside" }, t.crashesOnSample(headingOf(problem, t))),
    suited.length > 0 &&
      h(
        "p",
        { class: "aside" },
        t.suitsOthers,
        ...suited.map((other) => linkButton(headingOf(other, t), () => desk.checkAgainst(other))),
      ),
    ...(report.verdict === "passed"
      ? aboutPass(desk, report)
      : aboutFailure(desk, finding, report, watch)),
  ];
}

// What the page has to say about the input: its error, or what was inferred and whether it matched.

import { changeDetector } from "../changes.js";
import { h, linkButton, present, replaceKeepingFocus } from "../dom.js";
import { casePicker } from "./case-picker.js";
import { aboutDepth } from "./depth-first.js";
import { openFromServer } from "./offline.js";
import { offerFormats, optionAtFault } from "./options/faults.js";
import { aboutLegend, offerLegend } from "./options/symbols.js";
import { linesBefore, usedText, withUsedText } from "./part.js";
import { noticesOf } from "./reading.js";
import { aboutRecorded } from "./recorded/note.js";
import { offerProblem, refusalOf } from "./suggestion.js";

/** @import { PlayerHandle } from "../player/handle.js" */

/** @typedef {import("./workspace.js").Workspace} Workspace */
/** @typedef {ReturnType<typeof import("./input-box.js").inputBox>} InputBox */

/** @param {Workspace} workspace @param {import("../engine/errors.js").InputError} error @param {InputBox} box */
function aboutError(workspace, error, box) {
  const { t, problem, draft } = workspace;
  // The row of options says it beside the value, except in an embed, which has no such row.
  if (optionAtFault(workspace) && workspace.display !== "embed") return [];
  const lacksK =
    problem.takesK &&
    error.code === "missing-number" &&
    error.facts?.some(([, name]) => name === "K");
  const hasParts = !draft.part && (error.line !== null || draft.text.trim().includes("\n"));
  const separate = () =>
    workspace.write(withUsedText(draft, usedText(draft).replace(/\n+/g, "\n\n")));
  return [
    h("span", { class: "fault" }, refusalOf(workspace, error)),
    offerProblem(workspace),
    offerLegend(workspace, error),
    ...offerFormats(workspace, error),
    error.code === "ambiguous-edges" && linkButton(t.asCases, separate),
    error.line !== null && linkButton(t.showPlace, box.pointAtError),
    hasParts && linkButton(t.selectPart, box.selectPart),
    lacksK && linkButton(t.useK(2), () => workspace.set("breaks", "2")),
  ];
}

/** @param {Workspace} workspace @param {import("../engine/run.js").Run | null} run */
function aboutCase(workspace, run) {
  const { t, language, reading, draft } = workspace;
  const { chosenCase } = reading;
  if (!chosenCase) return [];
  const { expected } = chosenCase;
  const brief = expected && (expected.length > 40 ? `${expected.slice(0, 40)}…` : expected);
  // A quiz must not give the answer away.
  const matches =
    expected && run?.complete && !run.recorded && workspace.activity.kind !== "predict"
      ? run.accepts(expected)
      : null;
  const told = noticesOf(chosenCase, language);
  return [
    casePicker("case", workspace, reading, draft),
    brief &&
      matches !== null &&
      h(
        "span",
        { class: matches ? "match" : "fault" },
        matches ? t.matches(brief) : t.differs(brief),
      ),
    told && h("span", {}, told),
  ];
}

/** @param {Workspace} workspace @param {InputBox} box */
function aboutPart(workspace, box) {
  const { t, draft } = workspace;
  if (!draft.part) return [];
  const [first, last] = [draft.part[0], draft.part[1] - 1].map(
    (offset) => linesBefore(draft.text, offset) + 1,
  );
  return [
    h("span", {}, t.usingPart(first, last)),
    linkButton(t.changePart, box.selectPart),
    linkButton(t.useWhole, () => workspace.write({ ...draft, choice: undefined, part: undefined })),
  ];
}

/** What a link to a figure holds back from the whole page. @param {Workspace} workspace */
function aboutFigure(workspace) {
  const { t, activity, figure } = workspace;
  const [from, to] = [figure.from, figure.to].map((step) =>
    step?.trim() ? Math.floor(Number(step)) : null,
  );
  const limits = present([
    (from || to !== null) && t.linkRange(from ?? 0, to === null ? null : Math.max(from ?? 0, to)),
    ("panels" in figure || "bare" in figure) && t.linkPanels,
  ]);
  if (!limits.length || activity.kind === "predict") return [];
  return [
    h("span", {}, limits.join(" ")),
    linkButton(t.showEverything, () => workspace.showEverything()),
  ];
}

/** @param {Workspace} workspace */
function aboutVariant(workspace) {
  const {
    t,
    settings: { variant, compare },
  } = workspace;
  if (!variant && (!compare || workspace.activity.kind === "predict")) return [];
  const depth = aboutDepth(workspace);
  if (depth) return depth;
  const name = new Map(Object.entries(t.problems[workspace.problem.id].variants)).get(
    variant || compare,
  )?.name;
  return [
    name &&
      h(
        "span",
        {},
        variant ? t.running(name) : t.comparing(name),
        workspace.loan && ` ${t.borrowed}`,
      ),
    name && !variant && linkButton(t.runAlone, () => workspace.runAlone(compare)),
    linkButton(t.backToUsual, () => workspace.stopComparing()),
  ];
}

/** @param {Workspace} workspace @param {PlayerHandle} player @param {InputBox} box */
export function message(workspace, player, box) {
  const element = h("div", { id: "message", role: "status" });
  const changed = changeDetector();
  return {
    element,
    render() {
      const { error, fault, onServer, activity, t, reading, loan, drafts, figure } = workspace;
      const [{ run }, { chosenCase }, { unsaved }] = [player, reading, drafts];
      const checked = chosenCase?.expected && run?.complete && run;
      const shown = [error, fault, onServer, activity.kind, chosenCase, loan, unsaved, checked];
      if (
        !changed(
          ...shown,
          figure.from,
          figure.to,
          figure.panels,
          workspace.shown.recorded,
          run?.recorded,
        )
      )
        return;
      const refusal = typeof fault === "string" ? t.linkFaults[fault] : fault?.sentence(t);
      replaceKeepingFocus(
        element,
        refusal && h("span", { class: "fault" }, refusal),
        ...(error ? aboutError(workspace, error, box) : aboutCase(workspace, run)),
        ...aboutPart(workspace, box),
        ...aboutLegend(workspace),
        ...aboutFigure(workspace),
        ...aboutVariant(workspace),
        ...aboutRecorded(workspace, player),
        unsaved && h("span", {}, t.unsaved),
        onServer && linkButton(t[onServer], () => openFromServer(workspace)),
      );
    },
  };
}

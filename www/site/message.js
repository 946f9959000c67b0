// What the page has to say about the input: its error, or what was inferred and whether it matched.

import { findProblem } from "../catalogue.js";
import { changeDetector } from "../changes.js";
import { h, linkButton, replaceKeepingFocus } from "../dom.js";
import { sentenceFor } from "../engine/errors.js";
import { choice } from "./fields.js";
import { openFromServer } from "./offline.js";

/** @import { PlayerHandle } from "../player/handle.js" */

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** @param {Workspace} workspace @param {import("../engine/errors.js").InputError} error @param {() => void} point */
function aboutError(workspace, error, point) {
  const { t, language, problem, text } = workspace;
  const other = findProblem(error.suits);
  const lacksK =
    problem.takesK &&
    error.code === "missing-number" &&
    error.facts?.some(([, name]) => name === "K");
  const moveText = () => {
    // The text was never this problem's, so it gets back what it had.
    workspace.travel(false);
    workspace.choose(other ?? problem);
    workspace.write({ text });
  };
  return [
    h("span", { class: "fault" }, sentenceFor({ ...error, suits: null }, language)),
    error.line !== null && linkButton(t.showPlace, point),
    lacksK && linkButton(t.useK(2), () => workspace.set("breaks", "2")),
    other && linkButton(t.switchTo(`${other.number} · ${t.problems[other.id].title}`), moveText),
  ];
}

/** @param {Workspace} workspace @param {import("../engine/run.js").Run | null} run */
function aboutCase(workspace, run) {
  const { t, language, cases, chosenCase, drafts } = workspace;
  if (!chosenCase) return [];
  /** @type {[number, string][]} */
  const titles = cases.map(({ text }, index) => [
    index,
    t.caseOf(index + 1, cases.length, text.slice(0, 24).split("\n")[0]),
  ]);
  const pick = (/** @type {string} */ index) =>
    workspace.write({ ...drafts.present, choice: Number(index) });
  const picker =
    cases.length > 1 && choice("case", titles, String(cases.indexOf(chosenCase)), pick);
  if (picker) picker.ariaLabel = t.whichCase;
  const { expected, notices } = chosenCase;
  const brief = expected && (expected.length > 40 ? `${expected.slice(0, 40)}…` : expected);
  // A quiz must not give the answer away.
  const matches =
    expected && run?.complete && workspace.activity.kind !== "predict"
      ? run.accepts(expected)
      : null;
  const told = notices
    .filter(({ code }) => code !== "more-cases")
    .map((notice) => sentenceFor(notice, language));
  return [
    picker,
    brief &&
      matches !== null &&
      h(
        "span",
        { class: matches ? "match" : "fault" },
        matches ? t.matches(brief) : t.differs(brief),
      ),
    told.length > 0 && h("span", {}, told.join(" ")),
  ];
}

/** @param {Workspace} workspace */
function aboutVariant(workspace) {
  const {
    t,
    settings: { variant, compare },
  } = workspace;
  if (!variant && (!compare || workspace.activity.kind === "predict")) return [];
  const name = new Map(Object.entries(t.variants)).get(variant || compare)?.name;
  const alone = () => {
    workspace.settings.variant = compare;
    workspace.set("compare", "");
  };
  return [
    name &&
      h(
        "span",
        {},
        variant ? t.running(name) : t.comparing(name),
        workspace.borrowing && ` ${t.borrowed}`,
      ),
    name && !variant && linkButton(t.runAlone, alone),
    linkButton(t.backToUsual, () => workspace.stopComparing()),
  ];
}

/** @param {Workspace} workspace @param {PlayerHandle} player @param {() => void} point Shows the error's place in the text. */
export function message(workspace, player, point) {
  const element = h("div", { id: "message", role: "status" });
  const changed = changeDetector();
  return {
    element,
    render() {
      const { error, fault, onServer, activity, t, chosenCase, borrowing, drafts } = workspace;
      const { run } = player;
      const checked = chosenCase?.expected && run?.complete && run;
      const { unsaved } = drafts;
      if (!changed(error, fault, onServer, activity.kind, chosenCase, borrowing, unsaved, checked))
        return;
      const refusal = typeof fault === "string" ? t.linkFaults[fault] : fault?.sentence(t);
      replaceKeepingFocus(
        element,
        refusal && h("span", { class: "fault" }, refusal),
        ...(error ? aboutError(workspace, error, point) : aboutCase(workspace, run)),
        ...aboutVariant(workspace),
        unsaved && h("span", {}, t.unsaved),
        onServer && linkButton(t[onServer], () => openFromServer(workspace)),
      );
    },
  };
}

// What the page has to say about the input: its error, or what was inferred and whether it matched.
import { findProblem } from "../catalogue.js";
import { h, linkButton, present } from "../dom.js";
import { sentenceFor } from "../engine/errors.js";
import { choice } from "./fields.js";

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
    expected && run?.complete && workspace.mode !== "predict" ? run.accepts(expected) : null;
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
  if (!variant && (!compare || workspace.mode === "predict")) return [];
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

/** @param {Workspace} workspace @param {import("../player/player.js").Player} player @param {() => void} point Shows the error's place in the text. */
export function message(workspace, player, point) {
  const element = h("div", { id: "message", role: "status" });
  let shown = /** @type {unknown[]} */ ([]);
  return {
    element,
    render() {
      const { error, linkFault, lessonFault, newRelease, mode, t, chosenCase, drafts } = workspace;
      const { run } = player;
      const key = [
        error,
        linkFault,
        lessonFault,
        newRelease,
        mode,
        chosenCase,
        workspace.borrowing,
        drafts.unsaved,
        chosenCase?.expected && run?.complete && run,
      ];
      if (key.every((part, index) => part === shown[index])) return;
      shown = key;
      const picking = document.activeElement?.id === "case";
      element.replaceChildren(
        ...present([
          linkFault && h("span", { class: "fault" }, t.linkFaults[linkFault]),
          lessonFault && h("span", { class: "fault" }, lessonFault.sentence(t)),
          ...(error ? aboutError(workspace, error, point) : aboutCase(workspace, run)),
          ...aboutVariant(workspace),
          drafts.unsaved && h("span", {}, t.unsaved),
          newRelease && linkButton(t.newRelease, () => location.reload()),
        ]),
      );
      if (picking) document.getElementById("case")?.focus();
    },
  };
}

// "Why is my answer wrong?": the problem, the two ways to find out, and the known mistakes.
import { findProblem, headingOf, isPreset, PROBLEMS } from "../../catalogue.js";
import { h, options, replaceKeepingFocus } from "../../dom.js";
import { doctorWordsIn } from "../../locales/doctor.js";
import { openDialog } from "../dialog.js";
import { isLog } from "../program-text.js";
import { keepProgram, replaceProgram } from "../stored/program.js";
import { diagnosis } from "./diagnosis.js";
import { knownMistakes } from "./mistakes.js";
import { programPane } from "./program-pane.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { DoctorWords } from "../../locales/doctor.js" */
/** @import { Desk } from "./types.js" */

const WAYS = /** @type {const} */ (["program", "output"]);

/** What the dialog remembers between its openings. */
const chosen = {
  way: "program",
  /** Null for an unknown one. @type {Problem | null} */
  problem: null,
  /** The page's problem meanwhile. @type {Problem | null} */
  leftAt: null,
  /** The last problem that was chosen here, and did not just happen to be open. @type {Problem | null} */
  meant: null,
};

/** Hands a pasted text to the dialog, while it is open. @type {((text: string, name: string) => void) | null} */
let receive = null;

/** The one exercise whose number is in a program or its file's name. @param {string} text */
function problemNamedIn(text) {
  const numbers = new Set(text.match(/\d+/g));
  const named = PROBLEMS.filter(({ number }) => numbers.has(number));
  return named.length === 1 ? named[0] : undefined;
}

/** @param {DoctorWords} t */
function problemMenu(t) {
  /** @param {string} label @param {Problem[]} problems */
  const group = (label, problems) =>
    h("optgroup", { label }, ...options(problems.map((each) => [each.id, headingOf(each, t)])));
  const exercises = PROBLEMS.filter(({ number }) => number).sort((a, b) =>
    a.number.localeCompare(b.number, "en", { numeric: true }),
  );
  const general = PROBLEMS.filter((each) => !each.number && !isPreset(each));
  return h(
    "select",
    { id: "doctor-problem" },
    group(t.gallery.classics, exercises),
    group(t.generalProblems, general),
    h("option", { value: "" }, t.unknownProblem),
  );
}

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player @param {AbortSignal} closed @param {() => void} close */
function content(workspace, player, closed, close) {
  const t = doctorWordsIn(workspace.language);
  const menu = problemMenu(t);
  const form = h("span", { class: "muted" });
  const radios = WAYS.map((value) => h("input", { type: "radio", name: "doctor-way", value }));
  const ways = h(
    "div",
    { class: "ways", role: "radiogroup", "aria-label": t.whyWrong },
    ...WAYS.map((way, index) => h("label", {}, radios[index], t.ways[way])),
  );
  const body = h("div");
  let lifetime = new AbortController();
  /** @type {ReturnType<typeof programPane>} */
  let pane;
  /** @type {HTMLElement | null} */
  let output;

  function showWay() {
    const way = output ? chosen.way : "program";
    for (const radio of radios) radio.checked = radio.value === way;
    pane.element.hidden = way !== "program";
    if (output) output.hidden = way !== "output";
  }

  /** @param {Problem | null} problem @param {boolean} [isMeant] Whether the user chose it. */
  function turnTo(problem, isMeant) {
    if (isMeant) chosen.meant = problem;
    lifetime.abort();
    lifetime = new AbortController();
    if (problem && problem !== workspace.problem) workspace.choose(problem);
    Object.assign(chosen, { problem, leftAt: workspace.ownProblem });
    /** @type {Desk} */
    const desk = {
      workspace,
      player,
      t,
      problem,
      isMeant: problem === chosen.meant,
      closed: lifetime.signal,
      close,
      checkAgainst,
    };
    menu.value = problem?.id ?? "";
    form.textContent = problem
      ? `${t.input}: ${t.problems[problem.id].form.replaceAll("\n", " / ")}`
      : "";
    ways.hidden = !problem;
    pane = programPane(desk, take);
    output = problem && diagnosis(desk);
    replaceKeepingFocus(body, pane.element, output, problem && knownMistakes(desk));
    showWay();
  }

  /** @type {Desk["checkAgainst"]} */
  function checkAgainst(problem, instead) {
    turnTo(problem, true);
    pane.check(instead);
  }

  /** Takes a program or a log that was pasted, dropped or opened. It runs nothing. @param {string} text @param {string} name */
  function take(text, name) {
    chosen.way = "program";
    const asLog = isLog(text);
    if (asLog) keepProgram({ log: text });
    else replaceProgram(text);
    const named = asLog ? undefined : problemNamedIn(`${name}\n${text}`);
    turnTo(named ?? findProblem(menu.value) ?? null);
    if (asLog) pane.showLog();
    pane.focus();
  }

  menu.onchange = () => turnTo(findProblem(menu.value) ?? null, true);
  ways.oninput = () => {
    chosen.way = radios.find(({ checked }) => checked)?.value ?? "";
    showWay();
  };
  // The arrow keys move between the two ways, so only a pointer moves the focus on.
  ways.onpointerup = () =>
    setTimeout(() => !output?.hidden && document.getElementById("doctor-printed")?.focus());
  receive = take;
  closed.addEventListener("abort", () => {
    lifetime.abort();
    if (receive === take) receive = null;
  });
  const { ownProblem, problem } = workspace;
  turnTo(chosen.leftAt === ownProblem ? chosen.problem : ownProblem === problem ? problem : null);
  const which = h("div", { class: "which" }, h("label", { for: menu.id }, t.problem), menu, form);
  return [which, ways, body];
}

/**
 * @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player
 * @param {string} [text] A program or a log to open it with. @param {string} [name] Of its file.
 */
export function openDoctor(workspace, player, text, name = "") {
  const { t } = workspace;
  player.pause();
  if (!document.querySelector("#doctor[open]"))
    openDialog("doctor", t.whyWrong, t.close, (closed, close) =>
      content(workspace, player, closed, close),
    );
  if (text) receive?.(text, name);
}

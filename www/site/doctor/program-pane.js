// "Check my program": the program on one side, and on the other what is known of it.
import { canCheck } from "../../../build/doctor/bfscope.js";
import { button, h, linkButton, present, replaceKeepingFocus } from "../../dom.js";
import { readText } from "../drop.js";
import { choice } from "../fields.js";
import { languageOf } from "../program-text.js";
import { PYTHON, PythonUnavailable, preparePython, startPython } from "../python/python.js";
import { chooseFile } from "../share/files.js";
import { program } from "../stored/program.js";
import { checkProgram, runnable, tryOut } from "./checking.js";
import { commandFor } from "./elsewhere.js";
import { programBox } from "./program-box.js";
import { aboutFinding } from "./report.js";
import { task } from "./task.js";
import { watcher } from "./watching.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Language } from "./elsewhere.js" */
/** @import { Finding } from "./report.js" */
/** @import { Content, Job } from "./task.js" */

/** The last check's, which is there again after the search has been watched. @type {Finding | null} */
let finding = null;

/** @param {import("./types.js").Desk} desk @param {(text: string, name: string) => void} take Opens a file's text. */
export function programPane(desk, take) {
  const { t } = desk;
  const problem = desk.problem && canCheck(desk.problem.id) ? desk.problem : null;
  /** Why Python cannot run here. @type {PythonUnavailable["reason"] | null} */
  let refusal = location.protocol === "file:" ? "file" : null;
  let detected = languageOf(program.text);
  const language = choice(
    "program-language",
    Object.entries(t.languages),
    detected ?? "python",
    render,
  );
  language.ariaLabel = t.programLanguage;
  const start = button(
    problem ? t.check : t.runAndWatch,
    () => (problem ? check() : watching.run()),
    {
      id: "check",
      class: "primary",
    },
  );
  const open = button(t.openFile, () => chooseFile(openFile));
  const swap = linkButton(t.earlierProgram, () => take(program.earlier, ""));
  const box = programBox(desk, {
    changed,
    leave: () => (start.hidden ? open : start).focus(),
    submit: () => start.hidden || start.click(),
  });
  const [result, lead] = [task(desk, t.stop), h("div")];
  const stale = h("p", { class: "aside" }, t.programChanged);
  const watching = watcher({ ...desk, problem }, withPython, box.mark);

  /** @param {File} file */
  async function openFile(file) {
    const text = await readText(file);
    if (text && !text.includes("\0")) take(text, file.name);
    else result.show([h("p", { class: "fault" }, t.notProgramFile)]);
  }

  function changed() {
    const now = languageOf(program.text);
    if (now && now !== detected) language.value = now;
    detected = now;
    render();
  }

  /** A job that runs the program. @param {(text: string, ...rest: Parameters<Job>) => Promise<Content>} job @returns {Job} */
  function withPython(job) {
    return async (signal, report) => {
      const text = runnable(program.text);
      if (!text.trim()) return [h("p", { class: "fault" }, t.pasteFirst)];
      /** @param {{ loaded: number, total: number }} progress */
      const onProgress = ({ loaded, total }) =>
        loaded < total ? report(t.fetchingPython, loaded / total) : report(t.startingPython);
      box.mark(null);
      try {
        await startPython({ signal, onProgress });
        refusal = null;
        render();
        return await job(text, signal, report);
      } catch (error) {
        if (signal.aborted) return [h("p", {}, t.checkStopped)];
        if (!(error instanceof PythonUnavailable)) throw error;
        refusal = error.reason;
        render();
        return [];
      }
    };
  }

  /** @param {Finding} found */
  function describe(found) {
    if (found.text === runnable(program.text)) box.mark(found.outcome?.line ?? null);
    return aboutFinding(desk, found, watching.run);
  }

  /** @param {Problem} [instead] The problem that was open, if the check has moved on from it. */
  async function check(instead) {
    if (!problem) return;
    finding = null;
    watching.clear();
    const checking = result.start(
      withPython(async (text, signal, progress) => {
        progress(t.tryingSample);
        const { outcome, isFatal, suited } = await tryOut(text, problem, signal);
        // It cannot even read this problem's input, and it solves another's.
        if (outcome.crash && suited.length === 1 && !desk.isMeant) {
          desk.checkAgainst(suited[0], problem);
          return [];
        }
        /** @type {Parameters<typeof checkProgram>[3]} */
        const tell = ({ stage, tests, planned }, isLarge) => {
          if (stage !== "testing") progress(t.shrinking(tests));
          else progress(isLarge ? t.testingLarge(tests) : t.testing(tests), tests / planned);
        };
        const found = isFatal
          ? { outcome }
          : await checkProgram(text, problem, signal, tell, outcome.ending === "timeout");
        if (desk.closed.aborted) return [];
        const isInDoubt = Boolean(outcome.crash) && !desk.isMeant;
        finding = { problem, text, suited, isInDoubt, instead, ...found };
        return describe(finding);
      }),
    );
    render();
    result.element.scrollIntoView({ block: "nearest" });
    await checking;
    render();
    side.scrollIntoView({ block: "nearest" });
    if (document.activeElement === start) document.getElementById("watch-failure")?.focus();
  }

  /** @param {Language} chosen @returns {Content} */
  function introduction(chosen) {
    const isForeign = chosen !== "python";
    if (isForeign || refusal)
      return [
        h(
          "p",
          { class: isForeign ? "" : "fault", role: "status" },
          refusal && !isForeign ? t.noPython[refusal] : t.onlyPython,
        ),
        problem && commandFor(t, problem, chosen),
      ];
    if (!problem) return [h("p", {}, desk.problem ? t.hasNoTextForm : t.aboutUnknown)];
    if (!result.element.hasChildNodes())
      return [
        h("ol", {}, ...t.howItChecks.map((step) => h("li", {}, step))),
        h("p", { class: "muted" }, t.staysHere(Math.round(PYTHON.bytes / 1e6))),
      ];
    return [];
  }

  function render() {
    const chosen = /** @type {Language} */ (language.value);
    start.hidden = chosen !== "python" || refusal === "file";
    result.element.hidden = start.hidden;
    if (detected === "python" && !start.hidden) preparePython();
    swap.hidden = !program.earlier;
    stale.hidden =
      start.hidden || finding?.problem !== problem || finding.text === runnable(program.text);
    replaceKeepingFocus(lead, ...introduction(chosen));
    watching.render(chosen !== "python" || refusal ? chosen : null);
  }

  const side = h("div", {}, lead, stale, result.element, watching.element);
  if (finding && finding.problem === problem) result.show(present(describe(finding)));
  render();
  const keys = h("span", { id: "program-keys", class: "muted" }, t.programKeys);
  return {
    element: h(
      "section",
      { class: "program-pane" },
      h("div", {}, box.element, h("div", { class: "buttons" }, start, open, language, swap, keys)),
      side,
    ),
    check,
    focus: () => (start.hidden ? language : start).focus(),
    /** For a log that came with no program. */
    showLog() {
      if (language.value === "python") language.value = "other";
      render();
    },
  };
}

// From the user's program, or from its log, to its search on the page.
import { changeDetector } from "../../changes.js";
import { button, h, present } from "../../dom.js";
import { readCases } from "../../engine/request.js";
import { witnessOf } from "../../spaces/recorded.js";
import { field } from "../fields.js";
import { runPython } from "../python/python.js";
import { readLog, watch } from "../recorded/index.js";
import { keepProgram, program } from "../stored/program.js";
import { SECONDS } from "./checking.js";
import { visitLineFor } from "./elsewhere.js";
import { aboutEnding } from "./report.js";
import { task } from "./task.js";
import { block, captioned, PLAIN } from "./texts.js";

/** @import { RawRun } from "../recorded/raw.js" */
/** @import { Language } from "./elsewhere.js" */
/** @import { Content, Job } from "./task.js" */

const LONGEST_OFFERED = 20_000;

/**
 * @param {import("./types.js").Desk} desk
 * @param {(job: (text: string, ...rest: Parameters<Job>) => Promise<Content>) => Job} withPython
 * @param {(line: number | null) => void} mark
 */
export function watcher(desk, withPython, mark) {
  const { workspace, t, problem } = desk;
  const result = task(desk, t.stop);
  const key = problem?.id ?? "";
  const own = problem ? workspace.ownReading.searchOf(problem).input : "";
  const offered = own.length > LONGEST_OFFERED ? (problem?.sample ?? "") : own;
  const input = h("textarea", { id: "watch-input", ...PLAIN, rows: 5 });
  input.value = program.inputs[key] || offered;
  input.oninput = () => keepProgram({ inputs: { ...program.inputs, [key]: input.value } });
  const log = h("textarea", {
    id: "watch-log",
    ...PLAIN,
    rows: 5,
  });
  log.value = program.log;
  log.oninput = () => keepProgram({ log: log.value });
  const [inputField, logField] = [field(t.input, input), field(t.yourLog, log)];
  const form = h("div", { class: "watching" });
  const changed = changeDetector();

  /** A known problem's input is given in the judge's form, however it was typed. */
  const typedInput = () =>
    problem
      ? readCases({ problem: problem.id, input: input.value })[0].text
      : `${input.value.trimEnd()}\n`;

  /** @param {RawRun} raw @param {string} given */
  async function show(raw, given) {
    desk.close();
    await watch(desk, raw, { problem, input: given });
    return [];
  }

  /** @param {string} source @param {AbortSignal} signal */
  async function witness(source, signal) {
    if (!problem) return [];
    const options = { seconds: SECONDS.witness, record: true, signal };
    return (await runPython(source, witnessOf(problem), options)).recording?.steps;
  }

  /** @param {string} [failing] The input, if it is not the one in the box. */
  async function run(failing, seconds = SECONDS.small) {
    const running = result.start(
      withPython(async (source, signal, report) => {
        const given = failing ?? typedInput();
        report(t.recordingSearch);
        const outcome = await runPython(source, given, {
          seconds,
          record: true,
          signal,
        });
        const { recording, output, line } = outcome;
        if (recording?.steps.length)
          return show({ ...recording, witness: await witness(source, signal) }, given);
        mark(line);
        if (outcome.crash)
          return [h("p", {}, t.crashedBeforeSearch), ...aboutEnding(desk, outcome)];
        // A search that is seen on another input needs no help to be seen.
        const isSeenElsewhere = (await witness(source, signal))?.length;
        return [
          h("p", { class: "fault" }, t.noQueue),
          output !== "" && captioned(t.yourOutput, block(output)),
          ...aboutEnding(desk, outcome),
          !isSeenElsewhere && visitLineFor(t, "python"),
        ];
      }),
    );
    await running;
    result.element.scrollIntoView({ block: "nearest" });
  }

  const showLog = () =>
    result.start(async () => {
      const raw = readLog(log.value);
      return raw ? show(raw, typedInput()) : [h("p", { class: "fault" }, t.noVisits)];
    });

  /** @param {Language | null} logged @returns {Content} */
  function formFor(logged) {
    if (logged)
      return [
        h("h3", {}, t.watchElsewhere),
        visitLineFor(t, logged),
        h("div", { class: "row" }, problem && inputField, logField),
        button(t.watchMine, showLog, { id: "watch-log-button", class: "primary" }),
      ];
    if (!problem) return [inputField];
    const summary = h("summary", {}, t.watchAnother);
    return [
      h(
        "details",
        {},
        summary,
        inputField,
        button(t.runAndWatch, () => run()),
      ),
    ];
  }

  return {
    element: h("div", {}, form, result.element),
    run,
    clear: () => result.show([]),
    /** @param {Language | null} logged The program's language, if it must be run elsewhere. */
    render(logged) {
      if (changed(logged)) form.replaceChildren(...present(formFor(logged)));
    },
  };
}

// The page's interpreter and harness in Node, with no sandbox around them.
import { loadPyodide } from "pyodide";
import { harnessFiles } from "../../scripts/python.js";
import { MOST_STEPS } from "../../www/engine/recorded-data.js";
import { createInterpreter, ENVIRONMENT } from "../../www/site/python/interpreter.js";
import { outcomeOf } from "../../www/site/python/outcome.js";
import { recordingOf } from "../../www/site/python/recording.js";

let steps;
let interpret;

export async function startInNode() {
  const listener = { onBegin: () => (steps = []), onStep: (step) => steps.push(step) };
  interpret ??= createInterpreter(
    await loadPyodide({ indexURL: "node_modules/pyodide", env: ENVIRONMENT }),
    harnessFiles(),
    listener,
  );
}

export function run(program, input = "", { seconds = 30, record = false } = {}) {
  const outcome = outcomeOf(
    interpret({ program, input, seconds, mostSteps: record ? MOST_STEPS : 0 }),
  );
  return { ...outcome, recording: record ? recordingOf(steps, program, outcome) : null };
}

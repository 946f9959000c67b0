// Checking a student's Python program for 2206, in the page and on the command line.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { fileOf } from "../problems.js";
import { nativeEnvironment } from "../setup/rust.js";
import { ask, root, run } from "../setup/shell.js";
import { mazeWithoutK } from "./inputs.js";
import { onFreshPage } from "./pages.js";
import { ms, row } from "./rows.js";

/** @import { Figures } from "./rows.js" */

const RIGHT = readFileSync(fileOf("wall-break", "main.py"), "utf8");
/** It keeps `visited` by cell. */
const FAULTY = RIGHT.replace("if dist[nr][nc][nb]:", "if any(dist[nr][nc]):");
const SMALL_TESTS = Array.from({ length: 300 }, (_, seed) =>
  mazeWithoutK(2 + (seed % 7), seed + 1),
);

/** The interpreter itself, since a version manager's stand-in takes many times as long to start. */
const PYTHON = ask("python3", ["-c", "import sys; print(sys.executable)"]) ?? "python3";

/** The page's way of running Python, as the global `python`. */
const runner = await build({
  entryPoints: [join(root, "www/site/python/python.js")],
  bundle: true,
  globalName: "python",
  write: false,
});

/** In the page. @param {{ program: string, inputs: string[] }} job */
async function runInPage({ program, inputs }) {
  /** @type {typeof import("../../www/site/python/python.js")} */
  const { startPython, runPython } = Reflect.get(globalThis, "python");
  const began = performance.now();
  await startPython();
  const started = performance.now();
  for (const input of inputs) {
    const { ending } = await runPython(program, input);
    if (ending !== "finished") throw new Error(`A right program ended as ${ending}`);
  }
  return { start: started - began, tests: performance.now() - started };
}

/** @param {string} command @param {string[]} args @param {number} status The right one. @param {string} [input] */
function timeCommand(command, args, status, input) {
  const began = performance.now();
  const result = spawnSync(command, args, { input });
  if (result.status !== status) throw new Error(`${command} ended with ${result.status}`);
  return performance.now() - began;
}

/** @param {string} program @param {number} status */
function timeCheck(program, status) {
  run("cargo", ["build", "--quiet", "--release"], { env: nativeEnvironment() });
  const folder = mkdtempSync(join(tmpdir(), "bfscope-"));
  const file = join(folder, "main.py");
  writeFileSync(file, program);
  const time = timeCommand(join(root, "target/release/bfscope"), ["check", "2206", file], status);
  rmSync(folder, { recursive: true });
  return time;
}

/** @returns {Promise<Record<string, Figures>>} */
export const measure = async () => ({
  page: await onFreshPage("blank", async (page) => {
    await page.addScriptTag({ content: runner.outputFiles[0].text });
    return page.evaluate(runInPage, { program: RIGHT, inputs: SMALL_TESTS });
  }),
  native: {
    tests: SMALL_TESTS.reduce(
      (sum, input) => sum + timeCommand(PYTHON, ["-c", RIGHT], 0, input),
      0,
    ),
    fault: timeCheck(FAULTY, 1),
  },
});

/** @param {Record<string, Figures>} medians */
export async function report({ page, native }) {
  const pass = timeCheck(RIGHT, 0);
  return [
    row(
      "300 small tests in the page",
      `${ms(page.tests)}, after a start of ${ms(page.start)}; python3 ${ms(native.tests)}`,
      "3 s",
      page.tests < 3000,
    ),
    row("check finds and shrinks a fault", ms(native.fault), "10 s", native.fault <= 10_000),
    row("check passes a right program, once", ms(pass), "60 s", pass <= 60_000),
  ];
}

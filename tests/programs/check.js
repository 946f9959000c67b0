// Runs `bfscope check` on a program's text.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { COMPILERS, isInstalled } from "../../scripts/setup/compilers.js";
import { root } from "../../scripts/setup/shell.js";
import { ENGINE } from "../listings/programs.js";

export const RIGHT = join(root, "tests/programs/right");
const TOOLS = { ".py": COMPILERS.python, ".java": COMPILERS.java, ".cpp": COMPILERS.cpp };

/** A right program, with each old text in `edits` replaced by the one after it. */
export function programOf(name, edits = []) {
  let source = readFileSync(join(RIGHT, name), "utf8");
  for (let index = 0; index < edits.length; index += 2) {
    expect(source).toContain(edits[index]);
    source = source.replaceAll(edits[index], edits[index + 1]);
  }
  return source;
}

/** Saves a program under an awkward path, and skips the test if nothing here can run it. */
export function saved(name, source) {
  const tool = TOOLS[extname(name)];
  test.skip(!process.env.CI && !!tool && !isInstalled(tool), `nothing here runs ${name}`);
  const folder = test.info().outputPath("내 풀이");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

/** Its temporary folder lies beneath the project's `"type": "module"`. */
export function start(args, variables = {}) {
  const temporary = test.info().outputPath("임시 폴더");
  mkdirSync(temporary, { recursive: true });
  const env = {
    ...process.env,
    LC_ALL: "C",
    FORCE_COLOR: "1",
    TMPDIR: temporary,
    TMP: temporary,
    ...variables,
  };
  const child = spawn(ENGINE, ["check", ...args], { env });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
    ([[code], out, err]) => ({ code, out, err }),
  );
  return { child, ended, temporary };
}

export const check = (args, variables) => start(args, variables).ended;

/** The JSON object, once the exit code is seen to agree with it. */
export async function reportOf(args) {
  const { code, out, err } = await check(["--json", ...args]);
  expect(err).toBe("");
  const report = JSON.parse(out);
  expect(code).toBe(report.verdict === "passed" ? 0 : 1);
  return report;
}

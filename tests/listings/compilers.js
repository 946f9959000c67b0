// Compiles and runs programs. A pass is remembered in target/ under a hash of the program, its
// cases, the compiler's version and this harness, so only what has changed is run again.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { FILES } from "../../scripts/listings.js";
import { COMPILERS } from "../../scripts/setup/compilers.js";
import { ask, root } from "../../scripts/setup/shell.js";

const PASSED = join(root, "target/listings");
const here = (name) => join(root, "tests/listings", name);
const HARNESS = ["compilers.js", "Runner.java", "runner.py"].map((name) =>
  readFileSync(here(name), "utf8"),
);
const JAVA_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx512m"];
const CPP_FLAGS = ["-std=c++17", "-O1", "-Wall", "-Werror", "-pthread"];

const hashOf = (content) => createHash("sha256").update(JSON.stringify(content)).digest("hex");
const foldersOf = (jobs) => jobs.map(({ folder }) => folder);

/** Each turns the files 0.in, 1.in and so on in the jobs' folders into 0.out and 1.out. */
const RUNNERS = {
  java: (jobs) => execFileSync("java", [...JAVA_FLAGS, here("Runner.java"), ...foldersOf(jobs)]),
  python: (jobs) => execFileSync("python3", [here("runner.py"), ...foldersOf(jobs)]),
  cpp(jobs) {
    for (const { folder, cases } of jobs) {
      execFileSync("g++", [...CPP_FLAGS, FILES.cpp, "-o", "main"], { cwd: folder });
      for (const [index, { input }] of cases.entries())
        writeFileSync(join(folder, `${index}.out`), execFileSync(join(folder, "main"), { input }));
    }
  },
};

/**
 * Expects each program to print the right output for each of its cases. Skips the test if the
 * compiler is missing.
 * @param {{ name: string, source: string, cases: { input: string, output: string }[] }[]} programs
 */
export function expectOutputs(language, programs) {
  const { command } = COMPILERS[language];
  const version = ask(command, ["--version"]);
  test.skip(!process.env.CI && version === null, `${command} is not installed`);

  const jobs = programs
    .map((program) => ({
      ...program,
      folder: test.info().outputPath(program.name),
      receipt: join(PASSED, hashOf([HARNESS, version, program])),
    }))
    .filter(({ receipt }) => !existsSync(receipt));
  for (const { source, cases, folder } of jobs) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, FILES[language]), source);
    for (const [index, { input }] of cases.entries())
      writeFileSync(join(folder, `${index}.in`), input);
  }
  if (jobs.length) RUNNERS[language](jobs);

  mkdirSync(PASSED, { recursive: true });
  for (const { name, cases, folder, receipt } of jobs) {
    for (const [index, { input, output }] of cases.entries()) {
      const printed = readFileSync(join(folder, `${index}.out`), "utf8").replaceAll("\r", "");
      expect(printed, `${name} on ${input.slice(0, 80)}`).toBe(output);
    }
    writeFileSync(receipt, "");
  }
}

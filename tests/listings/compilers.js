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
const JAVA_FLAGS = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-Xmx512m",
  "-Dfile.encoding=UTF-8",
];
const CPP_FLAGS = ["-std=c++17", "-O0", "-Wall", "-Werror", "-pthread"];
/** The arrays of a batch have to fit in the 2 GB that a linker allows. */
const BATCH = 40;

const hashOf = (content) => createHash("sha256").update(JSON.stringify(content)).digest("hex");
const foldersOf = (jobs) => jobs.map(({ folder }) => folder);

/** The library's headers take most of a compiler's time, so these C++ programs share one file. */
function runTogether(jobs) {
  const include = /^#include.*/gm;
  const headers = new Set(jobs.flatMap(({ source }) => source.match(include)));
  // Any other function than the true `main` has to return a value.
  const programs = jobs.map(
    ({ source, folder }, index) => `namespace p${index} {
#line 1 ${JSON.stringify(join(folder, FILES.cpp))}
${source.replace(include, "").replace(/}\n$/, "return 0; }")}
}`,
  );
  const main = `int (*const mains[])() = {${jobs.map((_, index) => `p${index}::main`)}};
int main(int, char** arguments) { return mains[std::stoi(arguments[1])](); }`;
  const batch = join(jobs[0].folder, "batch");
  writeFileSync(`${batch}.cpp`, [...headers, ...programs, main].join("\n"));
  execFileSync("g++", [...CPP_FLAGS, `${batch}.cpp`, "-o", batch]);
  for (const [number, { folder, cases }] of jobs.entries())
    for (const [index, { input }] of cases.entries()) {
      const printed = execFileSync(batch, [`${number}`], { input, maxBuffer: 1 << 28 });
      writeFileSync(join(folder, `${index}.out`), printed);
    }
}

/** Each turns the files 0.in, 1.in and so on in the jobs' folders into 0.out and 1.out. */
const RUNNERS = {
  java: (jobs) => execFileSync("java", [...JAVA_FLAGS, here("Runner.java"), ...foldersOf(jobs)]),
  python: (jobs) => execFileSync("python3", ["-X", "utf8", here("runner.py"), ...foldersOf(jobs)]),
  cpp(jobs) {
    // Only on its own does a program show a missing header, or a name that the library has too.
    for (const { folder } of jobs.filter(({ alone }) => alone))
      execFileSync("g++", [...CPP_FLAGS, "-fsyntax-only", FILES.cpp], { cwd: folder });
    for (let first = 0; first < jobs.length; first += BATCH)
      runTogether(jobs.slice(first, first + BATCH));
  },
};

/**
 * Expects each program to print the right output for each of its cases. Skips the test if the
 * compiler is missing.
 * @param {{ name: string, source: string, alone?: boolean, cases: { input: string, output: string }[] }[]} programs
 */
export function expectOutputs(language, programs) {
  const { command } = COMPILERS[language];
  const version = ask(command, ["--version"]);
  test.skip(!process.env.CI && version === null, `${command} is not installed`);

  const jobs = programs
    .map((program, index) => ({
      ...program,
      folder: test.info().outputPath(`${index}-${program.name}`),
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
  const wrong = [];
  for (const { cases, folder, receipt } of jobs) {
    const before = wrong.length;
    for (const [index, { input, output }] of cases.entries()) {
      const printed = readFileSync(join(folder, `${index}.out`), "utf8").replaceAll("\r", "");
      if (printed !== output)
        wrong.push([folder, ...[input, output, printed].map((text) => text.slice(0, 200))]);
    }
    if (wrong.length === before) writeFileSync(receipt, "");
  }
  expect(wrong, "folder, input, the right output and what was printed").toEqual([]);
}

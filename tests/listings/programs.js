import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { FILES } from "../../scripts/listings.js";
import { COMPILERS, isInstalled } from "../../scripts/setup/compilers.js";
import { root } from "../../scripts/setup/shell.js";

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28, ...options });

export const ENGINE = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/bfscope");
export const engine = (args, input) => run(ENGINE, args, { input });

export function needsCompiler(language) {
  const compiler = COMPILERS[language];
  test.skip(!process.env.CI && !isInstalled(compiler), `${compiler.command} is not installed`);
}

/** Compiles a program, and returns a function from its input to its output. */
export function compile(language, source, cwd) {
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, FILES[language]), source);
  if (language === "java")
    run("javac", ["-encoding", "UTF-8", "-J-XX:TieredStopAtLevel=1", FILES.java], { cwd });
  if (language === "cpp")
    run("g++", ["-std=c++17", "-O1", "-Wall", "-Werror", "-pthread", FILES.cpp, "-o", "main"], {
      cwd,
    });
  const [command, ...args] = {
    java: ["java", "-XX:+UseSerialGC", "-Xmx512m", "Main"],
    python: ["python3", FILES.python],
    cpp: [join(cwd, "main")],
  }[language];
  return (input) => run(command, args, { cwd, input }).replaceAll("\r", "");
}

// How `bfscope check` builds, runs, ends and reports on a program.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ask } from "../../scripts/setup/shell.js";
import { check, programOf, reportOf, saved, start } from "./check.js";

const FULL = { tag: "@full" };
const BY_CELL = ["visited[rest]", "visited[1]"];
const CP949_COMMENT = Buffer.from("baae20baceBCF6b1e2", "hex");

const isRunning = (pid) => /^[^Z]/.test(ask("ps", ["-o", "stat=", "-p", pid]) ?? "");
const pidsIn = (path) => (existsSync(path) ? readFileSync(path, "utf8").match(/\d+/g) : null) ?? [];
const linkIn = (text) => new URLSearchParams(/#(\S+)/.exec(text)[1]);

test("a crash is told in the user's own terms, with a link and the line to print", async () => {
  const file = saved("queue.py", "import queue\nqueue.Queue()\nprint([][1])\n");
  const { code, out, err } = await check(["2206", file, "--site", "https://example.org/bfs/"]);
  expect([code, err]).toEqual([1, ""]);
  expect(out).toContain("Input:\n1 1\n0\n\nRight output:\n1\n");
  expect(out).toMatch(/File "queue.py", line 3.*IndexError/s);
  expect(out).toContain("https://example.org/bfs/#problem=wall-break&input=1+1%0A0%0A\n");
  expect(out).toContain('print("visit", x, y, z, file=sys.stderr)');
  expect((await check(["2206", file], { LC_ALL: "ko_KR.UTF-8" })).out).toContain("올바른 출력:\n1");
});

test("a visit log is no fault, and goes into the link", FULL, async () => {
  const log = [
    "        if x ==",
    "        print('visit', x, y, left, file=sys.stderr)\n        if x ==",
  ];
  const { out } = await check(["2206", saved("a.py", programOf("2206.py", [...BY_CELL, ...log]))]);
  expect(out).toContain("visited-2d\n  A cell is marked");
  expect(out).not.toMatch(/Its message|file=sys/);
  expect(linkIn(out).get("recorded")).toMatch(/^visit 0 0 1\n(visit \d \d \d\n)+printed -?\d+$/);
});

test("a long log is cut to fit the link", async () => {
  const file = saved(
    "a.py",
    "import sys\nfor x in range(9000): print('visit', x, file=sys.stderr)",
  );
  const { link } = await reportOf(["1697", file]);
  expect(link.length).toBeLessThan(6200);
  expect(linkIn(link).get("recorded")).toMatch(/^(visit \d+\n){300,}cut\nprinted $/);
});

test("a log says when its program did not finish", FULL, async () => {
  for (const [rest, ending, limit] of [
    ["1 / 0", "crashed", "60"],
    ["import time; time.sleep(99)", "timed out", "2"],
  ]) {
    const file = saved("a.py", `import sys\nprint('visit 0', file=sys.stderr)\n${rest}`);
    const { link } = await reportOf(["1697", "--time-limit", limit, file]);
    expect(linkIn(link).get("recorded")).toBe(`visit 0\n${ending}`);
  }
});

test("what cannot be built or run exits 2, and says why", async () => {
  for (const [args, reason, variables] of [
    [["2206", saved("풀이.py", "print(1\n")], /풀이.py does not compile.*line 1/s],
    [["2206", saved("풀이.js", "let = = 1\n")], /풀이.js:1.*SyntaxError/s],
    [["2206", saved("풀이.cpp", "int main() { oops; }")], /풀이.cpp:1.*oops/s],
    [["2206", saved("풀이.java", "")], /not found \(tried: javac\)/, { PATH: "" }],
    [["2206", "missing.py"], /cannot read missing.py/],
    [["2206", "main.rs"], /-- COMMAND/],
    [["2206", "--", "no-such-program"], /cannot run no-such-program/],
    [["2206", "--", process.execPath, "missing.js"], /did not find your program.*missing.js/s],
    [["leetcode-200", "--", "true"], /no plain-text/],
    [["2206", "--time-limit", "0", "--", "true"], /above 0/],
    [["2206"], /FILE/],
  ]) {
    const { code, out, err } = await check(args, variables);
    expect([code, out], `${args}`).toEqual([2, ""]);
    expect(err).toMatch(reason);
  }
});

test("an input file is blamed only if the program wants one", FULL, async () => {
  for (const [source, cause] of [
    ["open('input.txt')", "input-file"],
    ["open('program.py'); print(77)", "input-file"],
    ['open("/dev/stdin").read(); print(77)', null],
    ['# sys.stdin = open("input.txt")\nprint(77)', null],
    ['import no_such_module\nopen("input.txt")', null],
  ])
    expect((await reportOf(["1697", saved("a.py", source)])).cause, source).toBe(cause);
});

test("a source runs however it was saved", FULL, async () => {
  const java = (name) =>
    `public class ${name} { public static void main(String[] a) { System.out.print(77); } }`;
  const inCp949 = (...parts) =>
    Buffer.concat(parts.flatMap((part) => [Buffer.from(part), CP949_COMMENT]));
  for (const [name, source] of [
    ["a.java", inCp949(`package p;\r\n${java("Other")} // `)],
    ["b.JAVA", `\ufeff${java("풀이")}`],
    ["a.py", inCp949("# -*- coding: cp949 -*-\r\nprint(77) # ")],
    ["b.py", Buffer.from("\ufeffprint(77) # 벽", "utf16le")],
    ["a.cpp", inCp949('#include <cstdio>\nint main() { puts("77"); } // ')],
    ["a.js", 'require("fs").readFileSync("./dev/stdin"); console.log(77)'],
    ["b.js", 'import { readFileSync } from "fs";\nreadFileSync("/dev/stdin"); console.log(77)'],
  ])
    expect((await reportOf(["1697", saved(name, source)])).printed.trim(), name).toBe("77");
});

test("a program that floods or hoards is ended", FULL, async () => {
  for (const [source, expected] of [
    ["q = []\nwhile len(q) < 60: q.append(b'x' * 10**8)", { verdict: "timeout", cause: "memory" }],
    ["while True: print('0\\n' * 9999)", { verdict: "wrong", cause: "flood" }],
    [
      "import sys\nwhile True: sys.stderr.write('x' * 99999)",
      { verdict: "timeout", cause: "flood" },
    ],
  ])
    expect(await reportOf(["1697", "--time-limit", "60", saved("a.py", source)])).toMatchObject(
      expected,
    );
});

test.describe("nothing is left running", () => {
  test.skip(process.platform === "win32", "these programs need a POSIX shell");
  const leaveChild = 'sleep 600 & echo $! >> "$0"';

  test("after a program ends, or runs out of time", async () => {
    for (const [verdict, rest, limit] of [
      ["wrong", "echo 77", "60"],
      ["timeout", "wait", "0.3"],
    ]) {
      const pids = test.info().outputPath(verdict);
      const command = ["sh", "-c", `${leaveChild}; ${rest}`, pids];
      expect(await reportOf(["1697", "--time-limit", limit, "--", ...command])).toMatchObject({
        verdict,
      });
      expect(pidsIn(pids).length).toBeGreaterThan(0);
      await expect.poll(() => pidsIn(pids).filter(isRunning)).toEqual([]);
    }
  });

  test("after Ctrl+C, which reports what is known", async () => {
    const pids = test.info().outputPath("pids");
    const source = `import os\nos.execvp("sh", ${JSON.stringify(["sh", "-c", `${leaveChild}; wait`, pids])})`;
    const { child, ended, temporary } = start([
      "1697",
      saved("a.py", source),
      "--time-limit",
      "99",
    ]);
    await expect.poll(() => pidsIn(pids).length).toBeGreaterThan(0);
    expect(readdirSync(temporary)).toHaveLength(1);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, out: expect.stringContaining("Interrupted") });
    expect(readdirSync(temporary)).toEqual([]);
    await expect.poll(() => pidsIn(pids).filter(isRunning)).toEqual([]);
  });
});

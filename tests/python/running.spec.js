import { expect, test } from "@playwright/test";
import { MOST_WRITTEN } from "../../www/site/python/limits.js";
import { outcomeOf } from "../../www/site/python/outcome.js";
import { run, startInNode } from "./in-node.js";

// In one worker, which starts Python once.
test.describe.configure({ mode: "default" });
test.beforeAll(startInNode);

const SUM = "print(sum(map(int, text.split())))";

test("every usual way to read, print and leave works, recorded or not", { tag: "@full" }, () => {
  const reading = [
    "text = input() + ' ' + input()",
    "input = sys.stdin.readline\ntext = input() + input()",
    "text = ''.join(sys.stdin)",
    "text = sys.stdin.buffer.read()",
    "text = open(0).read()",
    "text = open(0, 'rb').read()",
    "text = open('/dev/stdin').read()",
    "text = io.BytesIO(os.read(0, os.fstat(0).st_size)).read()",
    "import fileinput\ntext = ''.join(fileinput.input())",
    "sys.stdin = io.TextIOWrapper(sys.stdin.detach())\ntext = sys.stdin.read()",
  ];
  const printing = [
    "sys.stdout.write('6\\n')",
    "sys.stdout.buffer.write(b'6\\n')",
    "os.write(1, b'6\\n')",
    "out = open(1, 'w')\nout.write('6\\n')",
    "write = open(1, 'w').write\nwrite('6\\n')",
    "chain = ()\nfor i in range(50000): chain = (i, chain)\nprint(6)",
    "def main():\n  print(6, file=out)\nout = open('/dev/stdout', 'w')\nmain()",
    "import atexit\nsys.stdout = out = io.StringIO()\nprint(6)\natexit.register(lambda: sys.__stdout__.write(out.getvalue()))",
    ...["exit()", "quit()", "exit(0)", "sys.exit()", "raise SystemExit"].map(
      (leave) => `print(6)\n${leave}\nprint(7)`,
    ),
    "print(6, flush=True)\ntry:\n  os._exit(0)\nfinally:\n  print(7, flush=True)",
    "if __name__ == '__main__':\n  print(6)",
    "import threading\nthreading.stack_size(1 << 27)\nt = threading.Thread(target=print, args=(6,))\nt.start()\nt.join()",
    "import threading\ndef main():\n  exit()\nthreading.Thread(target=main).start()\nprint(6)",
    "sys.setrecursionlimit(10 ** 6)\ndef f(n):\n  return f(n - 1) if n else 6\nprint(f(30000))",
    "from dataclasses import dataclass\n@dataclass\nclass A:\n  x: int\nprint(A(6).x)",
    "class A(list):\n  def append(self, x):\n    super().append(x)\na = A()\na.append(6)\nprint(a.pop(0))",
    "x = 6\nprint(eval('x') + len(vars()) * 0)",
  ];
  for (const body of [...reading.map((each) => `${each}\n${SUM}`), ...printing])
    for (const record of [false, true])
      expect(run(`import io, os, sys\n${body}`, "1 2\n3\n", { record }), body).toMatchObject({
        ending: "finished",
        output: "6\n",
        errors: "",
      });
});

test("a program is read as people save it", () => {
  const program = "\uFEFF# -*- coding: cp949 -*-\r\nif 1:\r\n\tprint('답', input())\r\n\t1 / 0";
  const { output, line, crash } = run(program, "미로");
  expect([output, line]).toEqual(["답 미로\n", 4]);
  expect(crash.traceback).toContain("    1 / 0\n");
});

test("a crash has its kind, and only the user's frames", () => {
  const program =
    "from collections import deque\ndef take(q):\n    return q.popleft()\ntake(deque())";
  for (const record of [false, true])
    expect(run(program, "", { record }).crash.traceback).toBe(`Traceback (most recent call last):
  File "main.py", line 4, in <module>
    take(deque())
  File "main.py", line 3, in take
    return q.popleft()
IndexError: pop from an empty deque
`);
  for (const [body, kind, message, name = ""] of [
    ["print(1", "syntax", "SyntaxError: '(' was never closed"],
    ["  print(1)", "syntax", "IndentationError: unexpected indent"],
    ["return 1", "syntax", "SyntaxError: 'return' outside function"],
    ["sys.stdin = open('input.txt')", "missingFile", "FileNotFoundError", "input.txt"],
    ["import numpy as np", "missingModule", "No module named 'numpy'", "numpy"],
    ["import js", "missingModule", "No module named 'js'", "js"],
    ["f = lambda: f(); f()", "recursion", "RecursionError"],
    ["cells = [0] * 10 ** 9", "memory", "MemoryError"],
    ["cells = bytearray(600 << 20)", "memory", "MemoryError"],
    ["exit(3)", "exit", "SystemExit: 3"],
    ["os._exit(3)", "exit", "SystemExit: 3"],
    ["input()", "other", "EOFError"],
    ["import json; json.loads('')", "other", "JSONDecodeError"],
    ["import threading; threading.Thread(target=lambda: 1 / 0).start()", "other", "ZeroDivision"],
  ])
    expect(run(`import os, sys\n${body}`), body).toMatchObject({
      ending: "crashed",
      line: 2,
      crash: { kind, name, message: expect.stringContaining(message) },
    });
});

test("a loop, a wait and a flood are ended, and the next run works", () => {
  for (const body of [
    "while True: pass",
    "while True:\n  try:\n    while True: pass\n  except: pass",
    "import time; time.sleep(900)",
    "import queue; queue.Queue().get()",
    "import queue; queue.SimpleQueue().get()",
  ]) {
    const { ending, output, line } = run(`print(1)\n${body}`, "", { seconds: 0.1 });
    expect([ending, output, line > 1], body).toEqual(["timeout", "1\n", true]);
  }
  for (const file of ["sys.stdout", "sys.stderr", "open('log', 'w')"]) {
    const flood = run(`import sys\nfile = ${file}\nwhile True: file.write('x' * 99999)`);
    expect([flood.ending, flood.output.length <= MOST_WRITTEN]).toEqual(["flood", true]);
  }
  expect(run("print(1)")).toMatchObject({ ending: "finished", output: "1\n" });
});

test("memory that runs out in small pieces is reported", { tag: "@full" }, () => {
  const program = "queue = []\nwhile True:\n  queue.append([len(queue)] * 30)";
  const { crash, line } = run(program, "", { seconds: 100 });
  expect([crash.kind, line]).toEqual(["memory", 3]);
  expect(run("print(sum([1] * 10 ** 7))").output).toBe("10000000\n");
});

test("nothing passes from one run to the next", () => {
  const look = `import builtins, collections, decimal, os, random, sys
print("x" in globals(), hasattr(builtins, "x"), hasattr(collections.Counter, "x"), os.listdir(),
      sys.getrecursionlimit(), decimal.getcontext().prec, os.environ.get("X"), random.random(), input())
`;
  const spoil = `x = builtins.x = collections.Counter.x = 1
open("left", "w").write("over")
os.environ["X"] = "1"
decimal.getcontext().prec = 5
sys.setrecursionlimit(500)
sys.stdout.close()
os.close(0)
builtins.print = builtins.input = sys.stdin = None
`;
  const { output } = run(look, "a");
  expect(output).toMatch(/^False False False \['main.py'\] 1000 28 None [\d.]+ a\n$/);
  for (const program of [look + spoil, look + spoil, look])
    expect(run(program, "a")).toMatchObject({ ending: "finished", output });
});

test("a forged answer from the sandbox is cut down to plain data", () => {
  const crash = { kind: "__proto__", name: {}, message: "m".repeat(9999), traceback: 1 };
  const forged = { output: [], milliseconds: "1", report: JSON.stringify({ line: -1, crash }) };
  const message = "m".repeat(500);
  expect(outcomeOf(forged)).toEqual({
    ending: "crashed",
    output: "",
    errors: "",
    milliseconds: 0,
    line: null,
    crash: { kind: "other", name: "", message, traceback: message },
  });
  expect(outcomeOf({ report: "{" }).ending).toBe("crashed");
});

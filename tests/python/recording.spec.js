import { expect, test } from "@playwright/test";
import { MOST_STEPS } from "../../www/engine/recorded-data.js";
import { recordingOf } from "../../www/site/python/recording.js";
import { run, startInNode } from "./in-node.js";

// In one worker, which starts Python once.
test.describe.configure({ mode: "default" });
test.beforeAll(startInNode);

const SIGNS = { push: "+", "push-front": "<", take: "-" };
const record = (program, options) => run(program, "", { record: true, ...options });

/** Such as "+0 -0 b+1": a push and a take of 0, and a push of 1 onto the second queue. */
function told(program) {
  const { crash, recording } = record(program);
  expect(crash, program).toBe(null);
  const word = ({ kind, item, queue }) =>
    `${queue ? "abcdef"[queue] : ""}${SIGNS[kind]}${JSON.stringify(item)}`;
  return recording.steps.map(word).join(" ");
}

/** A tree in which 0 leads to 1 and 2, and 1 to 3. It is built with lists that are not queues. */
const TREE = `lines = ["0 1", "0 2", "1 3"]
edges = [[] for _ in range(4)]
while lines:
    a, b = map(int, lines.pop(0).split())
    edges[a].append(b)
`;
const BREADTH_FIRST = "+0 -0 +1 +2 -1 +3 -2 -3";

const loop = (make, take, push, test = "q") =>
  `${make}\nwhile ${test}:\n  x = ${take}\n  for y in edges[x]:\n    ${push}`;

test("one search is recorded alike, whatever holds its queue", () => {
  const DEQUE = "from collections import deque\nq = deque([0])";
  const queued = (kind) => `import queue\nq = queue.${kind}()\nq.put(0)`;
  const levels = (fresh, hand) =>
    `q = [0]\nwhile q:\n  later = ${fresh}\n  for x in q:\n    for y in edges[x]:\n      later.${fresh === "[]" ? "append" : "add"}(y)\n  ${hand}`;
  for (const program of [
    loop(DEQUE, "q.popleft()", "q.append(y)"),
    loop("import collections as c\nq = c.deque()\nq.append(0)", "q.popleft()", "q += [y]"),
    loop("from collections import *\nq = deque([0])", "deque.popleft(q)", "deque.append(q, y)"),
    loop(`${DEQUE}\ntake, push = q.popleft, q.append`, "take()", "push(y)"),
    `${DEQUE}\nwhile q:\n  q.extend(y for y in edges[q.popleft()])`,
    loop("import heapq\nq = [0]", "heapq.heappop(q)", "heapq.heappush(q, y)"),
    loop("from heapq import heappush as a, heappop as b\nq = []\na(q, 0)", "b(q)", "a(q, y)"),
    ...["Queue", "SimpleQueue", "PriorityQueue"].map((kind) =>
      loop(queued(kind), "q.get()", "q.put(y)", "not q.empty()"),
    ),
    loop("q = [0]", "q.pop(0)", "q.append(y)"),
    loop("q = [0]", "q[0]; del q[0]", "q.append(y)"),
    loop("q = [0]", "q[0]; q = q[1:]", "q.append(y)"),
    loop("q = [0]", "0; x, q = q[0], q[1:]", "q += [y]"),
    loop("q = [0]; i = 0", "q[i]; x = q[i]; i += 1", "q.append(y)", "i < len(q)"),
    "q = [0]\nfor x in q:\n  q += edges[x]",
    levels("[]", "q = later"),
    levels("[]", "q = later[:]"),
    levels("[]", "q, later = later, q"),
    levels("set()", "q = later"),
    levels("set()", "q = sorted(later)"),
    `${DEQUE}\nwhile q:\n  later = deque()\n  while q:\n    later.extend(edges[q.popleft()])\n  q = later`,
    "q, later = [0], []\nwhile q:\n  for x in q:\n    later += edges[x]\n  q, later = later, q\n  later.clear()",
    "q, later = [0], []\nwhile q:\n  for x in q:\n    later += edges[x]\n  q = later.copy()\n  later.clear()",
    `class Line:
  def __init__(self): self.items = []
  def append(self, x): self.items.append(x)
  def pop(self): return self.items.pop(0)
${loop("q = Line()\nq.append(0)", "q.pop()", "q.append(y)", "q.items")}`,
    `${loop(DEQUE, "q.popleft()", "q.append(y)")}\npath = deque()\npath.appendleft(3)`,
  ])
    expect.soft(told(TREE + program), program).toBe(BREADTH_FIRST);
});

test("stacks, fronts, recursion and whole levels keep their own order", () => {
  expect(told(TREE + loop("q = [0]", "q.pop()", "q.append(y)"))).toBe("+0 -0 +1 +2 -2 -1 +3 -3");
  const fronts = "+0 -0 <1 <2 -2 -1 <3 -3";
  expect(told(TREE + loop("q = [0]", "q.pop(0)", "q.insert(0, y)"))).toBe(fronts);
  const deque = "from collections import deque\nq = deque([0])";
  expect(told(TREE + loop(deque, "q.popleft()", "q.appendleft(y)"))).toBe(fronts);
  const calls = "+0 -0 +1 -1 +3 -3 +2 -2";
  for (const program of [
    "def go(x, path):\n  for y in edges[x]:\n    path.append(y); go(y, path); path.pop()\ngo(0, [])",
    "def go(x):\n  return any(go(y) for y in edges[x])\ngo(0)",
    "import functools\n@functools.cache\ndef go(x):\n  for y in edges[x]: go(y)\ngo(0)",
    "class S:\n  def go(self, x):\n    for y in edges[x]: self.go(x=y)\nS().go(0)",
  ])
    expect.soft(told(TREE + program), program).toBe(calls);
  expect(told("def go(a, b):\n  if a: go(a - 1, b + 1)\ngo(1, 0)")).toBe(
    "+[1,0] -[1,0] +[0,1] -[0,1]",
  );
  const comprehended = "q = [0]\nwhile q:\n  q = [y for x in q for y in edges[x]]";
  expect(told(TREE + comprehended)).toBe("+0 -0 +1 +2 -1 -2 +3 -3");
  expect(told("print(sum(range(9)))")).toBe("");
});

test("each search has a queue of its own", () => {
  const body = "  while q:\n    x = q.popleft()\n    if x % 2 == 0: push(x + 1)\n";
  const start = "from collections import deque\nq = deque()\ndef push(x): q.append(x)\n";
  for (const program of [
    `${start}for s in (0, 4):\n  q = deque([s])\n${body}`,
    `${start}for s in (0, 4):\n  push(s)\n${body}`,
    "def go(x):\n  if x % 2 == 0: go(x + 1)\ngo(0)\ngo(4)",
    "for s in (0, 4):\n  q = [s]\n  while q:\n    later = []\n    for x in q:\n      if x % 2 == 0: later.append(x + 1)\n    q = later",
  ])
    expect.soft(told(program), program).toBe("+0 -0 +1 -1 b+4 b-4 b+5 b-5");
});

test("a step has its line, and an item is copied as it was", () => {
  const linesOf = (program) => record(program).recording.steps.map(({ line }) => line);
  expect(linesOf("q = []\nq.append(0)\n\nq.pop(0)\nq.append(\n1)")).toEqual([2, 4, 5]);
  expect(linesOf("def go(x):\n  if x:\n    go(0)\ngo(1)")).toEqual([4, 1, 3, 1]);

  const { steps } = record(`from collections import deque, namedtuple
class Node:
    def __init__(self): self.row, self.parent = 1, self
    def __repr__(self): raise Exception
q, cell = deque(), [1, 2]
q.append(cell)
cell[0] = 9
q.extend([namedtuple("P", "x y")(1, 2), ((0, 1), True, None), "s" * 99, 0.5, float("inf"), 1 << 60])
q.extend([(1, [0] * 999), Node(), print])`).recording;
  expect(steps.map(({ item }) => item)).toEqual([
    [1, 2],
    [1, 2],
    [[0, 1], true, null],
    "s".repeat(40),
    0.5,
    "inf",
    "0x1000000000000000",
    [1, "<list>"],
    [1, [1, [1, "<Node>"]]],
    "<builtin_function_or_method>",
  ]);
});

test("a program's own visit lines are believed over its queue", () => {
  const visit = "print('visit', *divmod(cell, 10), file=sys.stderr)";
  const stepsOf = (body) => record(`import sys\n${body}\n${visit}`).recording.steps;
  expect(stepsOf("cell = 12")).toEqual([{ kind: "take", item: [1, 2] }]);
  expect(stepsOf("cell = [12].pop(0)")).toEqual([{ kind: "take", item: [1, 2], line: 2 }]);
});

test("a run that crashes, never ends or is too long keeps what was recorded", () => {
  const start = "q = [0]\nq.append(q.pop(0))\n";
  const ends = [record(`${start}1 / 0`), record(`${start}while 1: 0`, { seconds: 0.2 })];
  expect(ends.map(({ recording: { steps, ending, cut } }) => [steps.length, ending, cut])).toEqual([
    [3, "crash", false],
    [3, "timeout", false],
  ]);
  const long = record(`q = [0]\nwhile q[0] < ${MOST_STEPS}: q.append(q.pop(0) + 1)\nprint(*q)`);
  expect(long.recording).toMatchObject({ cut: true, printed: `${MOST_STEPS}\n` });
  expect(long.recording.steps).toHaveLength(MOST_STEPS);
});

test("forged steps are dropped", () => {
  const sent = [
    ["queue", 7, "take", "<b>", 1],
    ["queue", 7, "jump", 1, 1],
    ["queue", 7, "take", 1, { x: 1 }],
    ["queue", 7, "take", 1, [[[[[1]]]]]],
    ["queue", 7, "take", 1, "x".repeat(99_999)],
    ["length", 7, "take", 1, 1],
  ];
  const outcome = { ending: "finished", output: "", errors: "" };
  const { steps } = recordingOf(
    [...sent.map((step) => JSON.stringify(step)), {}, "1"],
    "",
    outcome,
  );
  expect(steps).toEqual([{ kind: "take", item: 1, queue: 0 }]);
});

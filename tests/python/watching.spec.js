// What is concluded of real programs, recorded by the page's Python.
import { expect, test } from "@playwright/test";
import { findProblem } from "../../www/catalogue.js";
import { makeStateGraph } from "../../www/site/recorded/make.js";
import { witnessOf } from "../../www/spaces/recorded.js";
import { asLog, made } from "../recorded/programs.js";
import { run, startInNode } from "./in-node.js";

// In one worker, which starts Python once.
test.describe.configure({ mode: "default" });
test.beforeAll(startInNode);

const record = (program, input) => run(program, input, { record: true }).recording;
const watched = (problem, program, input) => made(problem, input, record(program, input));

/** It is called on every cell, and checks a cell only then. */
const PICTURES = `n, m = map(int, input().split())
g = [input().split() for _ in range(n)]
def fill(r, c):
    if r < 0 or c < 0 or r >= n or c >= m or g[r][c] == '0': return 0
    g[r][c] = '0'
    return 1 + fill(r, c + 1) + fill(r, c - 1) + fill(r + 1, c) + fill(r - 1, c)
sizes = [fill(r, c) for r in range(n) for c in range(m)]
print(sum(map(bool, sizes)), max(sizes), sep='\\n')
`;
const ON_LAND_ONLY = PICTURES.replace("range(m)]", "range(m) if g[r][c] == '1']");

/** It keeps the column first. */
const WALLS = `from collections import deque
m, n = map(int, input().split())
g = [input() for _ in range(n)]
cost, q = {(0, 0): 0}, deque([(0, 0)])
while q:
    x, y = q.popleft()
    for a, b in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
        if 0 <= a < m and 0 <= b < n and (a, b) not in cost:
            cost[a, b] = cost[x, y] + int(g[b][a])
            (q.append if g[b][a] == '1' else q.appendleft)((a, b))
print(cost[m - 1, n - 1])
`;

const WRAPS = `n, m = map(int, input().split())
g = [list(map(int, input())) for _ in range(n)]
q = [(0, 0)]
for r, c in q:
    for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if -n <= y < n and -m <= x < m and g[y][x] == 1 and (y % n or x % m):
            g[y][x] = g[r][c] + 1
            q.append((y, x))
print(g[-1][-1])
`;

const gridOf = (...rows) =>
  `${rows.length} ${rows[0].length}\n${rows.map((row) => [...row].join(" ")).join("\n")}\n`;

test("a right recursion is not blamed for a wrong output, on any shape of grid", async () => {
  for (const input of [
    gridOf(..."0111"),
    gridOf(..."0101"),
    gridOf("1001"),
    gridOf("111", "111", "101"),
    gridOf("11111", "00001", "11111", "10000", "11111"),
  ]) {
    for (const program of [PICTURES, ON_LAND_ONLY]) {
      const raw = { ...record(program, input), printed: "99" };
      const { reading, finding } = await made("1926", input, raw);
      expect([reading.roles, finding], input).toEqual([["row", "column"], { kind: "printing" }]);
    }
    const logged = await made("1926", input, asLog(record(ON_LAND_ONLY, input)));
    expect(logged.finding, input).toEqual({ kind: "unparted" });
  }
});

test("a move that is left out splits an island, and is blamed", async () => {
  for (const program of [PICTURES, ON_LAND_ONLY]) {
    const neverLeft = program.replace(" + fill(r, c - 1)", "");
    const { finding } = await watched("1926", neverLeft, gridOf("001", "111"));
    expect(finding).toMatchObject({ kind: "never", state: [1, 1], other: [1, 2] });
  }
});

test("a call's move is from its caller, and not from the call before it", async () => {
  const diagonal = PICTURES.replace("fill(r - 1, c)", "fill(r - 1, c) + fill(r + 1, c + 1)");
  const { finding } = await watched("1926", diagonal, gridOf("100", "010"));
  expect(finding).toMatchObject({ kind: "jump", state: [1, 1], other: [0, 0] });

  const halves = "def go(x):\n  if x < 4: go(2 * x); go(2 * x + 1)\ngo(1)";
  const { search } = await makeStateGraph(record(halves, ""));
  expect(search.input).toBe("0: 1 4\n1: 2 3\n2:\n3:\n4: 5 6\n5:\n6:");
  const twice = await makeStateGraph(record("def go(x):\n  if x: go(0); go(0)\ngo(1)", ""));
  expect(twice.recorded.names).toEqual(["1", "0", "0"]);
});

/** As the page does it, with a witness. */
const witnessed = (problem, program, input) =>
  made(problem, input, {
    ...record(program, input),
    witness: record(program, witnessOf(findProblem(problem))).steps,
  });

test("land that a wrong test of the bounds turns away is blamed", async () => {
  const { finding } = await witnessed("1926", PICTURES.replace("c < 0", "c <= 0"), gridOf("10"));
  expect(finding).toMatchObject({ kind: "dropped", state: [0, 0] });
});

test("an endless recursion is blamed at a repeat that it goes on from", async () => {
  const raw = record(PICTURES.replace("    g[r][c] = '0'\n", ""), gridOf("11"));
  const { finding } = await made("1926", gridOf("11"), { ...raw, ending: "timeout" });
  expect(finding).toMatchObject({ kind: "again", state: [0, 0], other: [0, 1] });
});

test("a union-find is not compared with a search", async () => {
  const program = `n, m = map(int, input().split())
up = list(range(n + 1))
def top(v): return v if up[v] == v else top(up[v])
for _ in range(m):
    a, b = sorted(map(top, map(int, input().split())))
    up[b] = a
print(len(set(up[1:])))
`;
  expect((await watched("11724", program, "3 2\n3 2\n2 1\n")).finding.kind).toBe("several");
});

test("a count of breaks that stops at 1 is still read as one", async () => {
  const program = `n, m = map(int, input().split())
g = [input() for _ in range(n)]
q, seen = [(0, 0, 0)], {(0, 0, 0)}
for w, r, c in q:
    for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and (to := (w | int(g[y][x]), y, x)) not in seen:
            seen.add(to)
            q.append(to)
print(0)
`;
  const { reading, finding } = await witnessed("2206", program, "2 3\n000\n110\n");
  expect(reading.roles).toEqual(["used", "row", "column"]);
  expect(finding).toMatchObject({ kind: "jump", state: [1, 1, 1], other: [1, 0, 1] });
});

test("a negative index that marks a needed cell is the fault", async () => {
  for (const input of ["2 3\n111\n111\n", "2 4\n1011\n1111\n"])
    expect((await watched("2178", WRAPS, input)).finding.kind, input).toBe("outside");
});

test("on a square grid, rows are told from columns", async () => {
  const input = "3 3\n000\n110\n000\n";
  const raw = record(WALLS, input);
  for (const each of [{ ...raw, printed: "9" }, asLog(raw)])
    expect((await made("1261", input, each)).reading.roles).toEqual(["column", "row"]);

  // This run alone fits either way round.
  const [plain, tiny] = [WALLS.replace("q.appendleft", "q.append"), "2 2\n01\n00\n"];
  const witness = record(plain, witnessOf(findProblem("1261"))).steps;
  const run = await made("1261", tiny, { ...record(plain, tiny), printed: "1", witness });
  expect(run.reading.roles).toEqual(["column", "row"]);
});

test("a number that is no vertex fits no reading", async () => {
  const steps = [1, 2, 3].map((item) => ({ kind: "take", item }));
  const { reading, finding } = await made("11724", "3 1\n2 3\n", { steps });
  expect([reading.base, finding]).toEqual([1, { kind: "unparted" }]);
});

test("a crash keeps its line", async () => {
  const crashing = await watched("2178", WRAPS.replace("-n <= y < n and ", ""), "2 2\n11\n11\n");
  expect(crashing).toMatchObject({ ending: "crash", endLine: 6 });
});

test("states that are packed into one number are not blamed", async () => {
  const raw = record(WALLS, "4 3\n0110\n0100\n0010\n");
  const steps = raw.steps.map((step) => ({
    ...step,
    item: step.item[0] * 1000 + step.item[1] * 7,
  }));
  const { finding } = await made("1261", "4 3\n0110\n0100\n0010\n", { steps, printed: "9" });
  expect(finding).toEqual({ kind: "unread" });
});

test("a wall may be counted only once its cell is taken", async () => {
  const program = `n, m = map(int, input().split())
g = [input() for _ in range(n)]
q, seen = [(0, 0, 0)], set()
for r, c, w in q:
    if not (0 <= r < n and 0 <= c < m): continue
    w += int(g[r][c])
    if w > 2 or (r, c, w) in seen: continue
    seen.add((r, c, w))
    q += [(r, c + 1, w), (r + 1, c, w), (r, c - 1, w), (r - 1, c, w)]
print(4)
`;
  const { reading, finding } = await witnessed("2206", program, "1 4\n0110\n");
  expect(reading.roles).toEqual(["row", "column", "before"]);
  expect(finding).toMatchObject({ kind: "jump", state: [0, 2, 2], other: [0, 1, 1] });
});

test("a plain queue that corrects its distances is not blamed for its order", async () => {
  const program = WALLS.replace("q.appendleft", "q.append")
    .replace("(a, b) not in cost", "cost[x, y] + int(g[b][a]) < cost.get((a, b), 99)")
    .replace("print(", "print(1 + ");
  const { finding } = await witnessed("1261", program, "4 4\n0110\n0010\n1011\n0000\n");
  expect(finding).toEqual({ kind: "printing" });
});

// The first wrong state of a recorded run, or the verdict where it has none.
import { expect, test } from "@playwright/test";
import { recorded } from "../engine.js";
import {
  asLog,
  BY_CELL,
  breaker,
  DOWN,
  findingOf,
  LEFT,
  made,
  RIGHT,
  recorder,
  SAMPLE,
  TRAP,
  UP,
  unprinted,
} from "./programs.js";
import { FOUR } from "./sweepers.js";

const OPEN = "4 5\n00000\n00000\n00000\n00000\n";

function randomMazes(count) {
  let seed = 2206;
  const below = (most) => {
    seed = (seed * 48271) % 2147483647;
    return seed % most;
  };
  return Array.from({ length: count }, () => {
    const [n, m] = [1 + below(6), 2 + below(5)];
    const cells = Array.from({ length: n * m }, (_, at) => +(at % (n * m - 1) > 0 && below(5) < 2));
    const rows = Array.from({ length: n }, (_, r) => cells.slice(r * m, r * m + m).join(""));
    return `${n} ${m} ${1 + below(2)}\n${rows.join("\n")}\n`;
  });
}

test("visited by cell skips the cell that it needs", async () => {
  const raw = breaker(TRAP, BY_CELL);
  expect(raw.printed).toBe("-1\n");
  for (const run of [raw, asLog(raw)]) {
    const { finding, steps } = await made("2206", TRAP, run);
    expect(finding).toMatchObject({ kind: "never", state: [1, 1, 0], other: [1, 0, 0] });
    const lastTake = steps.slice(0, finding.step).findLast(({ kind }) => kind === "take");
    expect(lastTake.state).toEqual([1, 0, 0]);
  }
});

test("no right program is blamed, even with its output unknown", async () => {
  const styles = [
    { moves: [LEFT, UP, RIGHT, DOWN], item: BY_CELL.item },
    { stop: "sight" },
    { stop: "never" },
    { markOn: "take", item: (r, c, w, d) => [r, c, d, w] },
    { marks: "fewest", moves: [RIGHT, DOWN, LEFT, UP] },
  ];
  for (const maze of randomMazes(10)) {
    for (const style of styles) {
      const raw = breaker(maze, style);
      const says = `${maze}${JSON.stringify(style)}`;
      expect((await findingOf("14442", maze, raw)).kind, says).toBe("right");
      for (const run of [unprinted(raw), asLog(raw)])
        expect((await findingOf("14442", maze, run)).kind, says).toBe("searchRight");
    }
  }
});

test("a search that gives a wrong answer is always blamed at a state", {
  tag: "@full",
}, async () => {
  const styles = [
    [BY_CELL, ["never", "late"]],
    [{ stack: true, item: BY_CELL.item }, ["order"]],
    [{ extra: 1 }, ["jump"]],
    [{ wraps: true, item: BY_CELL.item }, ["outside", "never", "late"]],
    [{ moves: [DOWN, RIGHT] }, ["never", "late"]],
  ];
  const blamed = new Set();
  for (const maze of [...randomMazes(16), "5 3 1\n011\n011\n000\n110\n110\n"]) {
    const right = recorded({ problem: "14442", input: maze });
    for (const [style, kinds] of styles) {
      const raw = breaker(maze, style);
      if (raw.printed === right.output) continue;
      const { kind } = await findingOf("14442", maze, raw);
      const logged = await findingOf("14442", maze, { ...asLog(raw), printed: raw.printed });
      expect(logged.step, `${maze}${JSON.stringify(style)}`).toBeGreaterThan(0);
      expect(kinds, `${maze}${JSON.stringify(style)}`).toContain(kind);
      blamed.add(kind);
    }
    right.free();
  }
  expect([...blamed]).toEqual(expect.arrayContaining(["never", "order", "jump"]));
});

test("a negative index is off the grid", async () => {
  const raw = breaker(OPEN, { wraps: true });
  expect(await findingOf("2206", OPEN, raw)).toMatchObject({ kind: "outside", state: [-1, 0, 0] });
});

test("a queue that blows up is blamed at its first repeat, and is cut at the cap", async () => {
  const field = `12 12\n${"000000000000\n".repeat(12)}`;
  const raw = breaker(field, { markOn: "take", repeats: true });
  const run = await made("2206", field, { steps: raw.steps, ending: "timeout" });
  expect(run).toMatchObject({ cut: true, finding: { kind: "again", state: [1, 1, 0] } });
  expect(run.steps).toHaveLength(20_000);
});

test("a right search with a wrong output is told apart, and so is a crash", async () => {
  for (const stop of ["take", "sight", "never"]) {
    const raw = breaker(SAMPLE, { stop, print: (answer) => answer - 1 });
    expect(await findingOf("2206", SAMPLE, raw)).toEqual({ kind: "printing" });
  }
  const steps = breaker(SAMPLE).steps.slice(0, 6);
  expect(await findingOf("2206", SAMPLE, { steps, ending: "crash" })).toEqual({ kind: "soFar" });
});

test("a search from each end is shown, and not blamed", async () => {
  const { steps, queue } = recorder();
  for (const [number, cells] of [
    [0, 1, 2],
    [2, 1, 0],
  ].entries()) {
    const q = queue(number);
    for (const [at, column] of cells.entries()) {
      q[at ? "push" : "start"]([0, column]);
      q.take();
    }
  }
  const run = await made("2206", "1 3\n000\n", { steps, printed: "4" });
  expect(run.finding).toEqual({ kind: "several" });
  expect(run.steps.at(-1)).toMatchObject({ state: [0, 0, 0], distance: 3 });
});

test("a log that takes the start again only to drop it is one search", async () => {
  const rows = ["110", "111"];
  const [cells, seen] = [[[0, 0]], new Set()];
  for (const [r, c] of cells) {
    if (rows[r]?.[c] !== "1" || seen.has(`${[r, c]}`)) continue;
    seen.add(`${[r, c]}`);
    cells.push(...FOUR.map(([down, right]) => [r + down, c + right]));
  }
  const steps = cells.map((item) => ({ kind: "take", item }));
  expect(await findingOf("2178", `2 3\n${rows.join("\n")}\n`, { steps })).toEqual({
    kind: "searchRight",
  });
});

/** 13549, where the first visit is final. */
function zeroOne(start, goal, jumps, item = (x) => x) {
  const { steps, queue } = recorder();
  const [q, times] = [queue(), new Map([[start, 0]])];
  q.start(item(start, 0));
  for (let x = start; ; ) {
    x = [q.take()].flat().at(-1);
    if (x === goal) return { steps, printed: `${times.get(x)}` };
    for (const [next, cost] of jumps(x)) {
      if (next < 0 || next > 200_000 || times.has(next)) continue;
      times.set(next, times.get(x) + cost);
      q[cost ? "push" : "pushFront"](item(next, times.get(next)));
    }
  }
}

test("on the line, a state is reached late, and going past its end is no fault", async () => {
  const forwardFirst = (x) => [
    [2 * x, 0],
    [x + 1, 1],
    [x - 1, 1],
  ];
  expect(await findingOf("13549", "4 6", zeroOne(4, 6, forwardFirst))).toMatchObject({
    kind: "late",
    state: [6],
    other: [3],
    right: 1,
    wrong: 2,
  });
  const neverFromOne = (x) => [
    [x - 1, 1],
    [x + 1, 1],
    [2 * x, 0],
  ];
  expect(await findingOf("13549", "1 2", zeroOne(1, 2, neverFromOne))).toMatchObject({
    kind: "late",
    state: [2],
  });
  const usual = (x) => [
    [2 * x, 0],
    [x - 1, 1],
    [x + 1, 1],
  ];
  const run = await made("13549", "5 17", unprinted(zeroOne(5, 17, usual, (x, time) => [time, x])));
  expect(run.reading.roles).toEqual(["distance", "position"]);
  expect(run.finding).toEqual({ kind: "searchRight" });
});

test("a log with no distances is not said to have the right ones, where moves are free", async () => {
  const usual = (x) => [
    [2 * x, 0],
    [x - 1, 1],
    [x + 1, 1],
  ];
  expect(await findingOf("13549", "5 17", asLog(zeroOne(5, 17, usual)))).toEqual({
    kind: "unmeasured",
  });
});

test("a count of routes needs every state on them", async () => {
  const [steps, seen] = [[], new Set([11])];
  for (const x of seen) {
    steps.push({ kind: "take", item: x });
    for (const next of [x - 1, x + 1, 2 * x]) if (next >= 0 && next <= 19) seen.add(next);
  }
  expect(await findingOf("12851", "11 19", { steps, printed: "4\n1" })).toMatchObject({
    kind: "never",
    state: [20],
  });
});

/** Floods a grid from some cells, and returns the distances. */
function flood(q, rows, starts, moves, admits, distances = new Map()) {
  for (const cell of starts) {
    distances.set(`${cell}`, 0);
    q.start(cell);
  }
  while (q.items.length) {
    const [r, c] = q.take();
    for (const [down, right] of moves) {
      const [next, distance] = [[r + down, c + right], distances.get(`${[r, c]}`) + 1];
      if (distances.has(`${next}`) || !admits(rows[next[0]]?.[next[1]], `${next}`, distance))
        continue;
      distances.set(`${next}`, distance);
      q.push(next);
    }
  }
  return distances;
}

test("one queue may serve the search of each island", async () => {
  const rows = ["##..#", "..#.#", "#...."];
  function sweep(moves) {
    const [{ steps, queue }, seen] = [recorder(), new Map()];
    const q = queue();
    for (const [r, row] of rows.entries())
      for (const [c, cell] of [...row].entries())
        if (cell === "#" && !seen.has(`${[r, c]}`))
          flood(q, rows, [[r, c]], moves, (at) => at === "#", seen);
    return { steps };
  }
  const input = rows.join("\n");
  expect(await findingOf("islands", input, sweep(FOUR))).toEqual({ kind: "searchRight" });
  expect(await findingOf("islands", input, sweep([...FOUR, [1, 1]]))).toMatchObject({
    kind: "jump",
    state: [1, 2],
  });
});

test("sources that take turns reach a cell late", async () => {
  const { steps, queue } = recorder();
  const [q, seen] = [queue(), new Map([["0,4", 0]])];
  for (const start of [
    [0, 0],
    [0, 4],
  ])
    flood(q, ["S...S"], [start], FOUR, (at) => at === ".", seen);
  expect(await findingOf("spread", "S...S", { steps })).toMatchObject({
    kind: "late",
    state: [0, 3],
  });
});

test("a fire and a runner, each with a queue", async () => {
  const rows = ["#####", "#J..#", "###..", "#F..#", "#####"];
  function run(outruns) {
    const { steps, queue } = recorder();
    const fire = flood(queue(0), rows, [[3, 1]], FOUR, (at) => at === "." || at === "J");
    flood(
      queue(1),
      rows,
      [[1, 1]],
      FOUR,
      (at, cell, time) => at === "." && outruns(time, fire.get(cell)),
    );
    return { steps };
  }
  const input = `5 5\n${rows.join("\n")}\n`;
  const right = run((runner, fire) => runner < fire);
  for (const each of [right, asLog(right)])
    expect(await findingOf("4179", input, each)).toEqual({ kind: "searchRight" });
  expect(
    await findingOf(
      "4179",
      input,
      run((runner, fire) => runner <= fire),
    ),
  ).toMatchObject({
    kind: "early",
    state: [2, 3],
  });
});

test("a move into a wall is blamed, though it leads nowhere", async () => {
  const { steps, queue } = recorder();
  flood(queue(), ["S.", ".#"], [[0, 0]], FOUR, Boolean);
  for (const run of [{ steps, printed: "2" }, asLog({ steps })])
    expect(await findingOf("spread", "S.\n.#", run)).toMatchObject({ kind: "jump", state: [1, 1] });
});

test("a start that comes back is blamed where it can spoil the answer", async () => {
  function kindOf(problem, input, items) {
    const { steps, queue } = recorder();
    const q = queue();
    for (const [at, item] of items.entries()) {
      q[at ? "push" : "start"](item);
      q.take();
    }
    return findingOf(problem, input, { steps, printed: "9" }).then(({ kind }) => kind);
  }
  const cells = (...columns) => columns.map((column) => [0, column]);
  expect(await kindOf("islands", "##", cells(0, 1, 0))).toBe("again");
  expect(await kindOf("1697", "5 5", [5, 4, 5])).toBe("again");
  expect(await kindOf("13913", "5 4", [5, 4, 5])).toBe("printing");
  const fromZero = async (...items) => {
    const pushes = items.map((item) => ({ kind: "push", item }));
    const steps = [{ kind: "take", item: 0 }, ...pushes, { kind: "take", item: 1 }];
    return (await findingOf("1697", "0 1", { steps, printed: "9" })).kind;
  };
  expect([await fromZero(0, 1), await fromZero(1, 0)]).toEqual(["again", "printing"]);
  expect(await kindOf("1697", "5 4", [5, 4, 5])).toBe("printing");
});

test("a run that begins rightly is compared, however wrong its moves", async () => {
  const steps = [5, 50, 500, 5000, 50_000].map((item) => ({ kind: "take", item }));
  expect((await findingOf("1697", "5 17", { steps })).step).toBeGreaterThan(0);
});

test("a run of several cases is not compared with one of them", async () => {
  const steps = [
    [0, 0],
    [3, 3],
  ].map((item) => ({ kind: "take", item }));
  const input = "2\n4\n0 0\n0 0\n4\n3 3\n3 3\n";
  expect(await findingOf("7562", input, { steps })).toEqual({ kind: "several" });
});

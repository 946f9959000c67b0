// How a recorded run's items are read: which number means what, and where each came from.
import { expect, test } from "@playwright/test";
import {
  asLog,
  BY_CELL,
  breaker,
  findingOf,
  made,
  recorder,
  SAMPLE,
  unprinted,
} from "./programs.js";

test("each number's meaning is worked out, from pushes and takes or from takes alone", async () => {
  const styles = [
    [(r, c, w) => [r, c, w], "row column used", 0],
    [BY_CELL.item, "distance column row left", 0],
    [(r, c, w, d) => [w, r + 1, c + 1, d - 1], "used row column distance", 1],
    [(r, c, w, d) => [[c + 1, r + 1], w === 0, d], "column row left distance", 1],
    [(r, c, w, _, __, m) => [r * m + c, w], "cell used", 0],
    [(r, c, w) => ["walk", r, c, w + 1, 7], "nothing row column used nothing", 0],
    [(r, c) => [r, c], "row column", 0],
  ];
  for (const [item, roles, base] of styles) {
    const raw = breaker(SAMPLE, { item });
    for (const run of [unprinted(raw), asLog(raw)]) {
      const { reading, finding } = await made("2206", SAMPLE, run);
      expect(reading).toEqual({ roles: roles.split(" "), base });
      expect(finding, roles).toEqual({ kind: "searchRight" });
    }
  }
});

test("a reading that the user chooses is used", async () => {
  const reading = { roles: ["column", "row", "used"], base: 0 };
  const { steps } = await made("2206", SAMPLE, breaker(SAMPLE), reading);
  expect(steps[2]).toMatchObject({ item: [1, 0, 1], state: [0, 1, 1] });
});

test("a queue of routes is read by their ends", async () => {
  const { steps, queue } = recorder();
  const [q, seen] = [queue(), new Set([5])];
  q.start([5]);
  for (let route = q.take(); route.at(-1) !== 17; route = q.take())
    for (const next of [route.at(-1) - 1, route.at(-1) + 1, route.at(-1) * 2])
      if (!seen.has(next) && seen.add(next)) q.push([...route, next]);
  const run = await made("13913", "5 17", { steps });
  expect([run.steps.at(-1).state, run.finding]).toEqual([[17], { kind: "searchRight" }]);
});

test("stones may be sorted, or be two piles of the three", async () => {
  function stones(write, keyOf) {
    const { steps, queue } = recorder();
    const [q, states, seen] = [queue(), [[10, 15, 35]], new Set()];
    q.start(write(states[0]));
    for (const piles of states) {
      q.take();
      for (const [i, j] of [
        [0, 1],
        [1, 0],
        [0, 2],
        [2, 0],
        [1, 2],
        [2, 1],
      ]) {
        const next = piles.with(i, 2 * piles[i]).with(j, piles[j] - piles[i]);
        if (piles[i] >= piles[j] || seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        states.push(next);
        q.push(write(next));
      }
    }
    return { steps };
  }
  const sorted = (piles) => piles.toSorted((a, b) => a - b);
  const bySet = (piles) => `${sorted(piles)}`;
  for (const write of [
    sorted,
    (piles) => piles.slice(0, 2),
    (piles) => sorted(piles).toSpliced(1, 1),
  ])
    expect(await findingOf("stones", "10 15 35", stones(write, bySet))).toEqual({
      kind: "searchRight",
    });
  const byFirstPile = stones(sorted, (piles) => Math.min(...piles) % 2);
  expect((await findingOf("stones", "10 15 35", { ...byFirstPile, printed: "0" })).kind).toBe(
    "never",
  );
});

test("a graph's vertices may count from 0, and its edges be taken one way", async () => {
  const input = "4\n3\n1 2\n3 2\n3 4\n";
  const log = (...items) => ({ steps: items.map((item) => ({ kind: "take", item })) });
  expect(await made("2606", input, log(0, 1, 2, 3))).toMatchObject({
    reading: { roles: ["vertex"], base: 0 },
    finding: { kind: "searchRight" },
  });
  expect(await findingOf("2606", input, log(1, 2))).toMatchObject({
    kind: "never",
    state: [2],
    step: 2,
  });
});

test("a log's own distance chooses between two parents", async () => {
  const visits = ["4 0", "8 0", "5 1", "3 1", "6 2"];
  const steps = visits.map((each) => ({ kind: "take", item: each.split(" ").map(Number) }));
  const run = await made("13549", "4 6", { steps });
  expect(run.steps[run.steps.at(-1).from - 1].state).toEqual([5]);
});

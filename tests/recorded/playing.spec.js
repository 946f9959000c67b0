// A recorded run as stored data, and as the player reads it.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { unpackRecorded, withoutSource } from "../../www/engine/recorded-data.js";
import { RecordedRun } from "../../www/engine/recorded-run.js";
import { en } from "../../www/locales/en.js";
import { ko } from "../../www/locales/ko.js";
import { recordedSentence } from "../../www/panels/recorded-story.js";
import { RecordedComparison } from "../../www/player/recorded-comparison.js";
import { makeStateGraph, packRecorded } from "../../www/site/recorded/make.js";
import { deflate } from "../../www/site/stored/deflate.js";
import { asLog, BY_CELL, breaker, made, TRAP } from "./programs.js";
import { sweeper } from "./sweepers.js";

const stored = JSON.parse(readFileSync("tests/stored/version-1-recorded.json"));
const requestOf = (link) => Object.fromEntries(new URLSearchParams(link.slice(1)));
const step = (kind, item, line) => ({ kind, item, line });

async function played(request) {
  const run = new RecordedRun(request, await unpackRecorded(request.recorded));
  await run.record();
  return run;
}

const play = async (problem, input, raw) =>
  played({ problem, input, recorded: await packRecorded(await made(problem, input, raw)) });
const queueAt = (run, at) => run.frontier(run.at(at), 0, 99).map(({ id }) => run.nameOfId(id));

test("the stored runs keep their steps", async () => {
  const run = await played(requestOf(stored.packed));
  expect([run.length, run.output]).toEqual([19, "-1\n"]);
  expect(run.at(3).event).toEqual({
    step: 3,
    kind: "enqueue",
    state: [0, 1, 1],
    from: [0, 0, 0],
    value: 2,
    end: "back",
  });
  expect(queueAt(run, 7)).toEqual(["(1, 0, 0)", "(0, 2, 1)", "(1, 1, 1)"]);
  expect(run.recorded.finding).toMatchObject({ kind: "never", step: 8, state: [1, 1, 0] });
  expect(recordedSentence(run, 3, en)).toBe(
    "Line 12 puts (2, 1, 0, 0) into the queue: that is the state (0, 1, 1).",
  );
  expect(recordedSentence(run, 2, ko)).toBe(
    "7번째 줄이 큐에서 (1, 0, 0, 1)을 꺼냅니다. 상태 (0, 0, 0)에 해당합니다.",
  );
  expect(queueAt(await played(requestOf(stored.graph)), 4)).toEqual(["hot", "<i>"]);
});

test("the stored runs keep what was found in them", async () => {
  const links = JSON.parse(readFileSync("tests/stored/version-1-recorded-findings.json"));
  async function said(link, t = en) {
    const run = await played(requestOf(link));
    const comparison = new RecordedComparison(run, run);
    comparison.settle();
    return (
      comparison.explain(comparison.moment?.step ?? 0, { ...t, problems: {} }) ??
      comparison.summary(t)
    );
  }
  expect(await said(links.outOfTurn)).toMatch(/leaves for \(0, 2\) before it has reached \(1, 0\)/);
  expect(await said(links.fromNowhere)).toMatch(/^No such move: the program gets to \(1, 2\)/);
  expect(await said(links.fromNowhere, ko)).toMatch(/^없는 이동: \(1, 2\)는 탐색을 시작할 곳도/);
  expect(await said(links.turnedAway)).toMatch(/^Turned away: \(0, 0\) is land/);
  expect(await said(links.unparted)).toContain("does not show where each search begins");
  const { recorded } = await played(requestOf(links.crashed));
  expect(recorded).toMatchObject({ ending: "crash", endLine: 6 });
});

test("water and repeats that a fill only drops are not painted as islands", async () => {
  const rows = [".##", "#.."];
  const filled = sweeper(rows, { recurses: true, checks: "late", onEveryCell: true });
  for (const raw of [filled, asLog(filled)]) {
    const run = await play("islands", rows.join("\n"), raw);
    const cells = [0, 1, 2, 3, 4, 5].map((id) => run.known(run.length, id));
    expect(cells.map(({ status, wave }) => (status ? wave : "."))).toEqual([
      ".",
      0,
      0,
      1,
      ".",
      ".",
    ]);
    expect(run.at(1).event).toMatchObject({ kind: "skip", state: [0, 0] });
  }
});

test("the source can be left out", async () => {
  const { recorded } = requestOf(stored.packed);
  const [whole, bare] = await Promise.all([recorded, withoutSource(recorded)].map(unpackRecorded));
  expect(whole.source).toContain("popleft");
  expect(bare).toEqual({ ...whole, source: "" });
});

test("damaged, newer and misplaced runs are refused by name", async () => {
  const request = requestOf(stored.packed);
  const bare = withoutSource(request.recorded);
  const data = { case: "", reading: { roles: [] }, steps: [] };
  const shapes = [
    null,
    [],
    { ...data, steps: [[7]] },
    { ...data, steps: [[0, [0], 0, 1, 0, 0, 0]] },
    { ...data, finding: { kind: "toString" } },
  ];
  const damaged = [
    ...[
      "visit 0 0",
      "1",
      "1.",
      `0${bare.slice(1)}`,
      bare.slice(0, -9),
      request.recorded.slice(0, -5),
    ],
    `${bare.slice(0, 60)}${bare[60] === "A" ? "B" : "A"}${bare.slice(61)}`,
    ...(await Promise.all(
      shapes.map(async (shape) => `1.${await deflate(JSON.stringify(shape))}`),
    )),
  ];
  const codeOf = (changes) => played({ ...request, ...changes }).catch(({ code }) => code);
  for (const recorded of damaged)
    expect(await codeOf({ recorded }), recorded).toBe("recorded-damaged");
  expect(await codeOf({ recorded: `2${bare.slice(1)}` })).toBe("recorded-newer");
  expect(await codeOf({ input: TRAP.replace("01000", "01001") })).toBe("recorded-elsewhere");
  expect(await codeOf({ input: `\ufeff${TRAP.replaceAll("\n", " \r\n")}` })).toBeInstanceOf(
    RecordedRun,
  );
});

test("a log of takes gets no pushes of ours", async () => {
  const log = asLog(breaker(TRAP, BY_CELL));
  const run = await play("2206", TRAP, log);
  expect(run.length).toBe(log.steps.length + 1);
  expect(log.steps.map((_, at) => run.at(at + 1).event.kind)).toEqual(log.steps.map(() => "visit"));
  expect(recordedSentence(run, run.length, en)).toBe(
    "The recording ends here. Output not recorded.",
  );
});

test("steps that break the rules are told as they were", async () => {
  const steps = [
    ...[
      step("push", 5),
      step("take", 5),
      step("push", -3),
      step("push-front", 40),
      step("push", 5),
    ],
    ...[step("take", 9), step("take", -3), step("take", 5)],
  ];
  const run = await play("13549", "5 17", { steps, cut: true });
  expect([3, 4, 6, 9].map((at) => recordedSentence(run, at, en))).toEqual([
    "The program puts -3 into the queue. This problem has no such state.",
    "The program puts 40 at the front of the queue.",
    "The program takes 9 from the queue. No push of it was recorded.",
    "The recording is cut after 8 steps. Output not recorded.",
  ]);
  expect([5, 8].map((at) => queueAt(run, at))).toEqual([["40", "−3", "5"], ["40"]]);
});

test("the items of an unknown problem are a graph by level, whatever they are", async () => {
  const items = ["a: b", [1, [2, 3]], "", null, "줄\n바꿈", 2.5];
  const steps = items.flatMap((item) => [step("push", item, 4), step("take", item, 6)]);
  steps[0].line = 1;
  const { recorded, search } = await makeStateGraph({ steps });
  const run = await played({ ...search, recorded: await packRecorded(recorded) });
  const vertices = items.map((_, id) => [run.nameOfId(id), run.known(run.length, id).value]);
  expect(vertices).toEqual(
    ["a: b", "1,(2,3)", '""', "null", "줄\n바꿈", "2.5"].map((name, level) => [name, level]),
  );
  const alone = await makeStateGraph({ steps: [step("take", 7)] });
  expect(alone.recorded.names).toEqual(["7"]);
});

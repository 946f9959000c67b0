import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { record } from "../../dist/bfscope.mjs";
import { scriptKilobytes } from "../../scripts/sizes.js";
import { engine } from "../listings/programs.js";

// It misses its target of 170 KB, as docs/performance.md explains. This keeps it from growing unseen.
test("the classic script is under 275 KB gzipped", () => {
  expect(scriptKilobytes()).toBeLessThan(275);
});

test("the module records with no DOM, event for event as the command line does", async () => {
  const trace = await record(12851, "5 17", { until: "empty", max: 20 });
  const printed = engine(["trace", "12851", "--until", "empty", "--max", "20"], "5 17")
    .trim()
    .split("\n");
  expect(
    Array.from({ length: trace.length }, (_, at) => JSON.stringify(trace.event(at + 1))),
  ).toEqual(printed.slice(1));
  expect(trace.frontier(5)).toEqual([[4], [6], [10]]);
  expect(trace.known(1e12, [17])).toEqual({
    status: "visited",
    value: 4,
    count: 2,
    predecessor: [16],
  });
  expect([trace.known(5, [17]), trace.known(99, [1, 2]), trace.event(-1)]).toEqual([
    null,
    null,
    null,
  ]);
  trace.free();
  expect(() => trace.event(1)).toThrow("freed");
  await expect(record("stones", "1 2")).rejects.toMatchObject({ code: "missing-number", line: 1 });
});

test("a wrong argument is a TypeError that names it", async () => {
  for (const [name, ...given] of [
    ["problem", undefined, "5 17"],
    ["problem", { problem: 12851 }],
    ["input", 12851],
    ["input", 12851, null],
    ["input", 12851, 517],
    ["input", 2206, [[0, 1]]],
    ["input", 12851, Buffer.from("5 17")],
    ["options", 12851, "5 17", "empty"],
    ["options.max", 12851, "5 17", { max: [20] }],
    ["options.until", 12851, "5 17", { until: true }],
    ["options.variant", 12851, "5 17", { variant: 1 }],
  ]) {
    const error = await record(...given).catch((reason) => reason);
    expect(`${error}`).toContain(`TypeError: bfscope: ${name} must be`);
  }
  const trace = await record("12851", "5 17", { max: "20", until: null, variant: false });
  expect(trace.output).toBe("4\n2\n");
  expect(() => trace.known(5, 17)).toThrow("state must be an array");
  expect(() => trace.event()).toThrow("step must be a number");
  await expect(record(12851, "5 17", { max: -1 })).rejects.toMatchObject({ code: "bad-option" });
});

test("a legend is read, and an option that a problem does not use is not", async () => {
  const maze = await record(2206, "101\n111", { legend: "1=open 0=wall", max: -1, breaks: -1 });
  expect(maze.output).toBe("4\n");
  await expect(record(14442, "00", { breaks: -1 })).rejects.toMatchObject({ code: "bad-option" });
});

test("moves and a vertex may be given as numbers", async () => {
  expect((await record("maze", "S..\n..E", { moves: 8 })).output).toBe("2\n");
  expect((await record("graph", "0 - 1\n1 - 2", { start: 2, goal: 0 })).output).toBe("2\n2 1 0\n");
});

test("the package has its wasm as a file too", () => {
  expect(WebAssembly.validate(readFileSync("dist/bfscope.wasm"))).toBe(true);
});

// A log is read as people paste it.
import { expect, test } from "@playwright/test";
import { readLog } from "../../www/site/recorded/log.js";

const itemsOf = (text) => readLog(text)?.steps.map(({ item }) => item);

test("every way of printing a line gives the same items", () => {
  const forms = [
    (a, b) => `visit ${a} ${b}\n`,
    (a, b) => `visit (${a}, ${b})\r\n`,
    (a, b) => `visit [${a}, ${b}]\r`,
    (a, b) => `VISIT: ${a},${b}\n`,
    (a, b) => `visit${a} ${b}\n`,
    (a, b) => `visit\t${a}\u00a0${b}  \n\n`,
    (a, b) => `visit x1=${a}, y1=${b}\n`,
    (a, b) => `visit 행: ${a} 열: ${b}\n`,
    (a, b) => `visit Point{r=${a}, c=${b}}\n`,
    (a, b) => `visit java.awt.Point[x=${a},y=${b}]\n`,
    (a, b) => `('visit', ${a}, ${b})\n`,
    (a, b) => `visit { r: ${a}, c: ${b} }\n`,
    (a, b) => `[12:00:01.5] DEBUG 7 - visit ${a} ${b}\n`,
    (a, b) => `main.js:14 visit ${a} ${b}\n`,
    (a, b) => `\u001b[31mvisit \u001b[33m${a} ${b}\u001b[0m\n`,
    (a, b) => `15visit ${a} ${b}\nqueue size 3\n`,
    (a, b) => `visit ${a} ${b} `,
    (a, b) => `\ufeffvisit ${a}.0 ${b}.0\n`,
  ];
  for (const form of forms) {
    const text = `$ java Main\n6 4\n0100\n${form(0, 10)}${form(-1, 2)}\nProcess finished with exit code 0`;
    expect(itemsOf(text), form(0, 10)).toEqual([
      [0, 10],
      [-1, 2],
    ]);
  }
});

test("pushes, truth values and lone numbers", () => {
  expect(readLog("push 5\nvisit 5\npush 1 2 true\nvisit 1 2 False").steps).toEqual([
    { kind: "push", item: 5 },
    { kind: "take", item: 5 },
    { kind: "push", item: [1, 2, true] },
    { kind: "take", item: [1, 2, false] },
  ]);
});

test("other text is no log", () => {
  const texts = [
    "",
    "visited 3 cells",
    "revisit 1 2",
    "q.push(1);",
    "visit[0][0] = 1;",
    "visit the goal at 3",
  ];
  for (const text of texts) expect(readLog(text), text).toBeNull();
});

test("the command line's link says what was printed, and whether it was cut", () => {
  expect(readLog("visit 1\ncut\nprinted visit 4")).toEqual({
    steps: [{ kind: "take", item: 1 }],
    cut: true,
    printed: "visit 4",
    ending: "finished",
  });
});

test("a log past the cap is cut", () => {
  expect(readLog("visit 1\n".repeat(20_000)).cut).toBe(false);
  const { steps, cut } = readLog("visit 1 ".repeat(50_000));
  expect([steps.length, cut]).toEqual([20_000, true]);
});

test("a log tells how its program ended", () => {
  for (const [last, ending] of [
    ["printed 3", "finished"],
    ["Process finished with exit code 0", "finished"],
    ["timed out", "timeout"],
    ["cut\ncrashed", "crash"],
    ['Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: 4', "crash"],
    ["Traceback (most recent call last):", "crash"],
    ["zsh: segmentation fault  ./a.out", "crash"],
    ["TypeError: Cannot read properties of undefined", "crash"],
  ])
    expect(readLog(`visit 0 0\n${last}`).ending, last).toBe(ending);
});

test("the lines of numbers after the first entry are the output", () => {
  for (const [text, printed] of [
    ["2 2\n11\n11\nvisit 0 0\nvisit 1 0\n3\n\nProcess finished with exit code 0", "3"],
    ["visit 5\r\n4\r\nvisit 4\r\n5 4 -1 \r\n", "4\n5 4 -1 "],
    ["-1\nvisit 0 0", undefined],
    ["visit 1\n1 visit 2\n2", undefined],
    ["visit 1\n2\n3kim@mac ~ % ", undefined],
    ["visit 1\n7\nSegmentation fault", undefined],
  ])
    expect(readLog(text).printed, text).toBe(printed);
});

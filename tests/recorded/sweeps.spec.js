// What is concluded of a search for islands, in each style and each form of recording.
import { expect, test } from "@playwright/test";
import { DOWN, LEFT, made } from "./programs.js";
import { FORMS, FOUR, sweeper } from "./sweepers.js";

const LATE = { recurses: true, checks: "late" };
const STYLES = [
  {},
  { scan: "columns" },
  { checks: "late" },
  { recurses: true },
  LATE,
  ...["rows", "columns", "backwards"].map((scan) => ({ ...LATE, onEveryCell: true, scan })),
];
const GRIDS = ["####", "#./#.", ".../..#", "##./#.#", ".##./.#..", "#.#./#..#/.###"].map((grid) =>
  grid.split("/"),
);
const CASES = GRIDS.flatMap((rows) =>
  STYLES.flatMap((style) => Object.keys(FORMS).map((form) => ({ rows, style, form }))),
);

const judged = (rows, run, form, printed) =>
  made("islands", rows.join("\n"), { ...FORMS[form](run), printed });

test("a right program is read rightly and never blamed", async () => {
  for (const { rows, style, form } of CASES) {
    const { reading, finding } = await judged(rows, sweeper(rows, style), form);
    expect([reading.base, finding], JSON.stringify({ rows, style, form })).toEqual([
      0,
      { kind: form === "recorded" ? "searchRight" : "unparted" },
    ]);
  }
});

test("a fill that is called on every cell is blamed on no grid of two by three", async () => {
  for (let bits = 0; bits < 64; bits++) {
    const cells = bits.toString(2).padStart(6, "0").replaceAll("0", ".").replaceAll("1", "#");
    const rows = [cells.slice(0, 3), cells.slice(3)];
    const run = sweeper(rows, { ...LATE, onEveryCell: true });
    expect((await judged(rows, run, "visits")).finding.kind, cells).toBe("unparted");
  }
});

const isLeftOut = ({ kind, other, state }, run) => kind === "never" && !run.makes(other, state);
const isMade = ({ kind, other, state }, run) => kind === "jump" && run.makes(other, state);
const FAULTS = {
  "never goes down": [{ moves: FOUR.filter((move) => move !== DOWN) }, isLeftOut],
  "never goes left": [{ moves: FOUR.filter((move) => move !== LEFT) }, isLeftOut],
  "also goes diagonally": [{ moves: [...FOUR, [1, 1], [1, -1], [-1, 1], [-1, -1]] }, isMade],
  "walks on water": [{ land: "#." }, isMade],
};

for (const [name, [fault, isTrue]] of Object.entries(FAULTS)) {
  test(`of a program that ${name}, only what is true is said`, async () => {
    const kinds = new Set();
    for (const { rows, style, form } of CASES) {
      const run = sweeper(rows, { ...style, ...fault });
      if (run.printed === sweeper(rows).printed) continue;
      const { finding } = await judged(rows, run, form, run.printed);
      const modest = form === "recorded" ? ["stray"] : ["stray", "unparted"];
      const says = JSON.stringify({ rows, style, form, finding });
      expect(isTrue(finding, run) || modest.includes(finding.kind), says).toBe(true);
      kinds.add(finding.kind);
    }
    expect([...kinds]).toContain(isTrue === isMade ? "jump" : "never");
  });
}

test("a log that comes back to an island is out of turn", async () => {
  const rows = ["#.#", "#.."];
  const run = sweeper(rows, FAULTS["never goes down"][0]);
  expect((await judged(rows, run, "visits")).finding).toEqual({
    kind: "stray",
    step: 2,
    state: [0, 2],
    other: [1, 0],
  });
});

test("a search that begins on water is blamed if it is counted", async () => {
  const run = sweeper(["#."], { onEveryCell: true });
  const { finding } = await judged(["#."], run, "recorded", run.printed);
  expect(finding).toEqual({ kind: "stray", step: 3, state: [0, 1] });
});

test("with the right count, a log's fault is in the rest of its output", async () => {
  const rows = ["##.#"];
  const kindWith = async (printed) =>
    (await judged(rows, sweeper(rows), "visits", printed)).finding.kind;
  expect([await kindWith("2\n2 1\n"), await kindWith("3\n1 1 1\n")]).toEqual([
    "printing",
    "unparted",
  ]);
});

test("a negative index is blamed before the cell that it shuts out", async () => {
  const rows = ["##", "..", "##"];
  const run = sweeper(rows, { wraps: true });
  for (const form of Object.keys(FORMS))
    expect((await judged(rows, run, form, run.printed)).finding.kind, form).toBe("outside");
});

// "Check my program", from the paste to the student's own search.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isLog, isProgram, languageOf } from "../../www/site/program-text.js";
import { engine } from "../listings/programs.js";
import { violations } from "./axe.js";
import { cases, dist, expect, Site, test } from "./fixtures.js";
import { BY_CELL, JAVA, JUGS, VIRUS } from "./student-programs.js";

/** Python's start is in it. */
const AT_LENGTH = { timeout: 90_000 };

const code = (page) => page.locator("#program .cm-content");
const headline = (page) => page.locator("#doctor .headline");
const savedProgram = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("bfscope:1:program")).text);

async function check(site, program) {
  await site.hand("paste", program);
  await expect.poll(() => savedProgram(site.page).catch(() => "")).toBe(program);
  await site.button("Check it").click();
}

test("two clicks lead from a pasted program to the cell that it skips", async ({ site, page }) => {
  test.slow();
  // The page is at another problem, as it is on a first visit.
  await site.hand("paste", BY_CELL);
  await site.button("Check it").click();
  await expect(headline(page)).toHaveText("✕ It gives a wrong answer", AT_LENGTH);
  await expect(page.locator("#doctor-problem")).toHaveValue("wall-break");
  await expect(page.locator("#doctor")).toContainText("Checked against “2206");
  await expect(page.locator(".named")).toContainText("by cell");
  const [maze, printed, right] = await page.locator(".case pre").allTextContents();
  const [rows, columns] = maze.split(/\s/, 2);
  expect(rows * columns).toBeLessThanOrEqual(12);
  expect(`${right}\n`).toBe(engine(["solve", "2206"], maze));
  expect(printed).not.toBe(right);
  expect(await violations(page)).toEqual([]);

  await site.button("Watch my search").click();
  await expect(site.player).toHaveAttribute("input", `${maze}\n`);
  await expect(page.locator(".narration")).toContainText(
    /^Never reached: the program skips \(1, 1\) with 0 walls broken/,
  );
  await expect(page.locator(".listing > [aria-current]")).toContainText(/q\.(popleft|append)/);

  await site.button("Why wrong?").click();
  await expect(headline(page)).toHaveText("✕ It gives a wrong answer");
});

test("each way of failing is told apart, and so is a pass", { tag: "@full" }, async ({
  site,
  page,
}) => {
  test.slow();
  const dialog = page.locator("#doctor");
  await site.choose("2606");
  for (const [program, title, detail, line] of [
    [VIRUS.replace("n + 1", "n"), "It crashes", "IndexError", "links["],
    [VIRUS.replace("while q:", "while q"), "It cannot be run", "SyntaxError", "while q"],
    [`input = open("in.txt").readline\n${VIRUS}`, "It cannot be run", "“in.txt”", "in.txt"],
    [VIRUS.replace("while q:", "while q:\n    print(q)"), "it prints more", "debugging prints"],
    [
      `\`\`\`python\n${VIRUS.replaceAll("  ", "\u00a0 ")}\`\`\``,
      "No fault was found in",
      "no proof",
    ],
  ]) {
    await check(site, program);
    await expect(headline(page)).toContainText(title, AT_LENGTH);
    await expect(dialog).toContainText(detail);
    await expect(page.locator("#program .marked")).toContainText(line ? [line] : []);
  }

  await check(site, `${VIRUS}while True: pass\n`);
  await site.button("Stop").click();
  await expect(dialog).toContainText("Stopped.");
  await site.button("Check it").click();
  await expect(headline(page)).toContainText("never ends", AT_LENGTH);
  await expect(dialog).toContainText("ended after 2 seconds");

  await page.selectOption("#doctor-problem", "");
  await site.hand("paste", JUGS);
  await page.fill("#watch-input", "3 5");
  await site.button("Run and watch").click();
  await expect(site.player).toHaveAttribute("problem", "graph", AT_LENGTH);
  await expect(site.player).toHaveAttribute("input", /^16 15\n/);
  await page.locator("#reading button").last().click();
  await expect(site.player).toHaveAttribute("problem", "2606");
  await site.button("Why wrong?").click();
  await expect(page.locator("#doctor-problem")).toHaveValue("");
});

test("a program is kept, and nothing but a click runs it", { tag: "@full" }, async ({
  site,
  page,
}) => {
  await site.input.focus();
  await site.hand("paste", VIRUS, { on: "#input" });
  await expect(code(page)).toContainText("links[a].append(b)");
  await expect(site.input).toHaveValue("5 17");

  await site.hand("drop", [...Buffer.from(`\ufeff# 2206\r\n${BY_CELL}`, "utf16le")]);
  await expect(page.locator("#doctor-problem")).toHaveValue("wall-break");
  await code(page).press("ControlOrMeta+z");
  await expect.poll(() => savedProgram(page)).toBe(VIRUS);

  await code(page).press("Tab");
  await page.keyboard.press("Escape");
  await expect(site.button("Check it")).toBeFocused();
  await page.reload();
  await site.button("Why wrong?").click();
  await expect(code(page)).toContainText("    from collections");
  await expect(page.locator("#doctor .result:not(:empty)")).toHaveCount(0);

  await site.hand("paste", JUGS);
  await expect.poll(() => savedProgram(page)).toBe(JUGS);
  await page.reload();
  await site.button("Why wrong?").click();
  await site.button("Swap with the earlier program").click();
  await expect(code(page)).toContainText("    from collections");
  await site.button("Swap with the earlier program").click();
  await expect.poll(() => savedProgram(page)).toBe(JUGS);
});

test("Python is fetched once a Python program is in the box, and no sooner", async ({
  site,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const isFetched = () => fetched.some((url) => url.includes("/python/"));
  await site.hand("paste", JAVA);
  await expect(code(page)).toContainText("class");
  expect(isFetched()).toBe(false);
  await site.hand("paste", VIRUS);
  await expect.poll(isFetched).toBe(true);
});

async function openSaved(page, origin, name) {
  const { storage } = JSON.parse(readFileSync(`tests/stored/${name}.json`));
  // Python's sandbox has no storage.
  await page.addInitScript(
    (saved) => window === top && Object.assign(localStorage, saved),
    storage,
  );
  await page.goto(origin);
  await page.click("#open-doctor");
}

test("a saved program opens", async ({ page, origin }) => {
  await openSaved(page, origin, "version-1-program");
  await expect(code(page)).toContainText("print(abs(n - k))");
  await page.selectOption("#program-language", "other");
  await expect(page.locator("#watch-input")).toHaveValue("1 2");
  await expect(page.locator("#watch-log")).toHaveValue("visit 5\nvisit 4");
});

test("a saved earlier program opens", async ({ page, origin }) => {
  await openSaved(page, origin, "version-1-earlier-program");
  await page.getByRole("button", { name: "Swap with the earlier program" }).click();
  await expect(code(page)).toHaveText("print(2)");
});

test("Java gets its command and its line, and its log is played", async ({ site, page }) => {
  await site.choose("wall-break");
  await site.hand("paste", JAVA);
  await expect(page.locator(".to-copy pre")).toHaveText([
    "bfscope check 2206 Main.java",
    /^System.err.println\("visit "/,
  ]);
  await expect(site.button("Check it")).toBeHidden();
  await page.fill("#watch-input", "2 4\n0110\n0010");
  await page.fill("#watch-log", "3");
  await site.button("Watch my search").click();
  await expect(page.locator("#doctor")).toContainText("no line with “visit”");
  expect(await violations(page)).toEqual([]);
  await page.fill("#watch-log", "visit 0 0 0\nvisit 0 1 1\nvisit 1 0 0\nvisit 1 1 1\n-1");
  await site.button("Watch my search").click();
  await expect(site.player).toHaveAttribute("input", "2 4\n0110\n0010\n");
  await expect(page.locator(".narration")).toContainText(
    /^Never reached: the program skips \(1, 1\)/,
  );
});

test("from a disk, the dialog opens and says why Python cannot", { tag: "@full" }, async ({
  page,
}) => {
  await page.goto(pathToFileURL(join(dist, "index.html")).href);
  const site = new Site(page);
  await site.choose("2606");
  await site.hand("paste", VIRUS);
  await expect(code(page)).toContainText("seen.add(v)");
  await expect(page.locator("#doctor")).toContainText("opened from a disk");
  await expect(page.locator(".to-copy pre").first()).toHaveText("bfscope check 2606 main.py");
});

test("a script that fails to load can be tried again, and the paste is not lost", {
  tag: "@full",
}, async ({ site, page }) => {
  for (const name of ["doctor", "editor"])
    await page.route(`**/lazy/${name}-*`, (route) => route.abort(), { times: 1 });
  await site.hand("paste", VIRUS);
  await expect(page.locator("#loading")).toContainText("could not be fetched");
  await site.button("Try again").click();
  await expect(page.locator("#program textarea")).toHaveValue(VIRUS);
  await site.button("Try again").click();
  await expect(code(page)).toContainText("seen.add(v)");
});

test("every listing is known as a program in its language, and no input is", () => {
  const files = { python: "main.py", java: "Main.java", cpp: "main.cpp" };
  for (const [language, file] of Object.entries(files))
    for (const problem of ["line-count", "stones", "wall-break", "maze", "graph"]) {
      const text = readFileSync(`problems/${problem}/${file}`, "utf8");
      expect([isProgram(text), languageOf(text)], `${problem}/${file}`).toEqual([true, language]);
    }
  expect(languageOf('const [n, k] = require("fs").readFileSync(0)')).toBe("javascript");
  expect(isLog("push 1\nvisit 1\npush 2\npush 0\nvisit 2\nvisit 0\n4")).toBe(true);

  const textsIn = (value) =>
    typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);
  const inputs = [
    ...["pasted", "misread", "answers"].flatMap((name) => textsIn(cases(name))),
    "from collections import deque\ngrid = [[0, 1], [0, 0]]",
    "home visit\nvisit 3\n3 4",
  ];
  expect(inputs.length).toBeGreaterThan(100);
  expect(inputs.filter((text) => isProgram(text) || isLog(text))).toEqual([]);
});

test("a sample that is solved by chance suggests no other problem", { tag: "@full" }, async ({
  site,
  page,
}) => {
  await site.hand("paste", "# 1697\nn, k = map(int, input().split())\nprint(abs(n - k) + 1)\n");
  await site.button("Check it").click();
  await expect(headline(page)).toHaveText("✕ It gives a wrong answer", AT_LENGTH);
  await expect(page.locator("#doctor-problem")).toHaveValue(/1697/);
  await expect(page.locator("#doctor .result").first()).not.toContainText("another problem");
});

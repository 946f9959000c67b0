import { loadPanel } from "../listings/panel.js";
import { expect, test } from "./fixtures.js";

const openTab = (page, name) => page.getByRole("tab", { name }).click();

test("a step has its sentence, its line and its values, in either language", async ({
  site,
  page,
}) => {
  await site.seek(67);
  await expect(page.locator(".narration")).toHaveText(
    "18 − 1 = 17 is reached again at time 4, so its count becomes 1 + 1 = 2.",
  );
  await expect(page.locator(".listing [aria-current]")).toHaveText("count[nx] += count[x];");
  await expect(page.locator(".values")).toContainText("count[nx] = 2");
  await page.getByLabel("Programming language").selectOption("python");
  await page.click("#language");
  await expect(page.locator(".narration")).toContainText("1 + 1 = 2가 됩니다");
  await expect(page.locator(".listing [aria-current]")).toHaveText("count[nx] += count[x]");
  expect(await site.get("step")).toBe(67);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });
  test("the page is Korean", async ({ site, page }) => {
    await site.choose("wall-break");
    await site.seek(8);
    await expect(page.locator(".narration")).toHaveText(
      "아래쪽 (2, 0)은 벽인데 더는 부술 수 없으므로 건너뜁니다.",
    );
  });
});

test("clicking a line runs to it, and the early exit can be off", async ({ site, page }) => {
  const line = (text) => page.locator(".listing button", { hasText: text });
  const steps = [];
  for (const text of ["count[nx] +=", "count[nx] +=", "queue.add(nx)", "break", "queue.add(n)"]) {
    await line(text).click();
    steps.push(await site.get("step"));
  }
  expect(steps).toEqual([56, 67, 69, 94, 1]);
  await site.set("until", "empty");
  await expect(page.locator(".listing s")).toHaveText("if (x == k) break;");
});

test("the button copies the very program that is tested", async ({ site, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.button("Copy program").click();
  await expect(site.button("Copied")).toBeVisible();
  const { Run, program } = await loadPanel();
  const expected = program(new Run({ problem: "line-count" }), { code: "java", language: "en" });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(expected);
});

test("a program comes with its input, and a preset offers none", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await site.choose("maze", "[[0,1,0],[0,0,0]]");
  await expect(page.locator(".listing")).toContainText("gr = 1, gc = 2");
  await site.button("Copy program").click();
  await site.button("Copy its input").click();
  await expect.poll(copied).toBe(".#.\n...\n");

  await site.input.fill("S.E\n...");
  await expect(page.locator(".listing")).toContainText("gr = 0, gc = 2");
  await expect(page.locator(".footnote")).toBeHidden();

  await site.choose("2178");
  await expect(page.locator(".footnote")).toContainText("no program to copy");
  await expect(site.button("Copy program")).toHaveCount(0);
});

test("a selected position shows its sum and routes as known then", async ({ site, page }) => {
  await site.seek(94);
  await page.keyboard.press("s");
  const why = page.locator(".why");
  await expect(why).toContainText("count[17] = count[16] + count[18] = 1 + 1 = 2");
  await expect(why.locator(".routes li")).toHaveText(["5→4→8→16→17", "5→10→9→18→17"]);
  await why.getByRole("button", { name: "Step 52" }).click();
  await expect(why.locator(".routes li")).toHaveCount(1);
  await why.getByRole("button", { name: "8", exact: true }).click();
  expect(await site.get("step")).toBe(9);
  await page.keyboard.press("Shift+ArrowRight");
  await expect(why.locator(".heading b")).toHaveText("18");
});

test("a clicked cell shows its distance in every layer", async ({ site, page }) => {
  await site.choose("wall-break-k", "3 3 2\n010\n000\n000");
  await site.set("until", "empty");
  await site.seek(1e9);
  const { width, height } = await site.canvas.boundingBox();
  await site.canvas.click({ position: { x: width / 2, y: height / 2 + 10 } });
  await expect(page.locator(".why .heading b")).toHaveText("(1, 1, 1)");
  await expect(page.locator(".layers button")).toHaveText([
    "0 walls broken: 3",
    "1 wall broken: 3",
    "2 walls broken: 5",
  ]);
});

test("moments are found by kind and by number", async ({ site, page }) => {
  await openTab(page, "Jump to");
  const steps = [];
  for (const name of [
    "Arrivals at the goal: next",
    "Arrivals at the goal: next",
    "Count updates: previous",
  ]) {
    await site.button(name).click();
    steps.push(await site.get("step"));
  }
  expect(steps).toEqual([52, 67, 56]);
  await site.choose("wall-break");
  await page.getByLabel("Step number").fill("4");
  await page.keyboard.press("Enter");
  await site.button("Wall breaks: next").click();
  expect(await site.get("step")).toBe(5);
  await expect(page.locator(".moments li").first()).toHaveText("Wall breaks2");
});

test("the tables follow the changed cell, and hold only what is in sight", async ({
  site,
  page,
}) => {
  await openTab(page, "Arrays");
  await site.seek(67);
  await expect(page.locator("tr:has(mark) > *")).toHaveText(["17", "4", "2", "queued"]);
  await page.locator(".table").evaluate((table) => table.scrollTo(0, 1e9));
  await expect(page.locator("tbody th").last()).toHaveText("100000");

  await site.example("wall-break-k", "largest");
  await site.seek(30e6);
  await site.canvas.press("b");
  await expect(page.locator("mark")).toHaveText(String((await site.get("event")).value));
  expect(await page.locator("td").count()).toBeLessThan(300);
});

test("before the search begins, the piles and the table are at the start, not the goal", async ({
  site,
  page,
}) => {
  await site.choose("stones", "11 28 57");
  await page.getByRole("tab", { name: "Arrays" }).click();
  const labels = async (step) => {
    await site.canvas.evaluate((canvas) => {
      canvas.words = [];
      canvas.getContext("2d").fillText = (words) => canvas.words.push(words);
    });
    await site.seek(step);
    return site.canvas.evaluate(({ words }) =>
      words.filter((word) => /^\d+$/.test(word)).slice(0, 3),
    );
  };
  expect(await labels(1e9)).toEqual(["32", "32", "32"]);
  expect(await labels(0)).toEqual(["11", "28", "57"]);
  await expect(page.getByRole("rowheader", { name: "11", exact: true })).toBeVisible();
});

// An answer is given only on purpose, and lasts through a reload.
import { readFileSync } from "node:fs";
import { expect, Site, test } from "../browser/fixtures.js";

const stored = (name) => JSON.parse(readFileSync(`tests/stored/version-1-${name}.json`));

test("a lesson's score outlasts a reload and a double click, and a new visit starts afresh", async ({
  page,
  origin,
}) => {
  const [head, verdict] = [page.locator(".card-head"), page.locator(".verdict")];
  await page.goto(`${origin}#lesson=line-count`);
  for (const [index, choice] of [3, 1, 1].entries()) {
    await page.dblclick("#lesson-next");
    await expect(head).toContainText(`${index + 2} / 6`);
    await expect(verdict).toHaveCount(0);
    await page.click(`#choice-${choice}`);
  }
  await page.reload();
  await expect(verdict).toContainText("Right.");
  for (const id of ["lesson-next", "choice-3", "lesson-next", "lesson-next", "lesson-next"])
    await page.click(`#${id}`);
  await page.reload();
  await expect(page.locator("#lesson")).toContainText(
    "You got 3 of 5 right. You left 1 unanswered.",
  );
  await page.goto("about:blank");
  await page.goto(`${origin}#lesson=line-count&stop=2`);
  await expect(page.locator("#choice-1")).toBeEnabled();
});

test("answers that an earlier release kept are found", async ({ page, origin }) => {
  await page.goto(origin + stored("teaching").lessonLink);
  await expect(page.locator("#choice-1")).toBeEnabled();
  await page.evaluate((kept) => void Object.assign(sessionStorage, kept), stored("answers"));
  await page.reload();
  await expect(page.locator(".verdict")).toContainText("Not quite");
});

test("Predict goes on after a reload, and scores no double click or blank space", {
  tag: "@full",
}, async ({ page, origin }) => {
  const site = new Site(page);
  const [card, verdict] = [page.locator("#predict"), page.locator(".verdict")];
  const open = card.locator(".choice:enabled, input:enabled").first();
  await page.goto(`${origin}#problem=13913&input=5+17&mode=predict`);
  const met = new Set();
  for (let question = 1; question <= 4; question++) {
    await expect(open).toBeVisible();
    await expect(card.locator(".card-head")).toContainText(`${question} / 8`);
    await site.picture();
    const { width } = await site.canvas.boundingBox();
    for (let x = 70; x < width - 20; x += width / 12)
      await site.canvas.click({ position: { x, y: 4 } });
    await expect(card.locator(".verdict, [aria-pressed=true]")).toHaveCount(0);
    const check = page.locator("#predict-check");
    const checks = (await check.count()) > 0;
    met.add(checks);
    if (checks) await check.dblclick();
    // Going down the start's column, the first click that counts is the one on its cell.
    for (let y = 4; !checks && !(await verdict.count()); y += 20)
      await site.canvas.click({ position: { x: 0.252 * width, y } });
    if (!checks) await expect(verdict).toContainText("5 has already had its turn");
    await expect(verdict).toBeVisible();
    if (question === 2) {
      const told = await card.textContent();
      await page.reload();
      await expect(card).toHaveText(told);
    }
    await page.dblclick("#predict-next");
  }
  expect(met.size).toBe(2);
  await expect(open).toBeVisible();
  const asked = await card.textContent();
  await page.reload();
  await expect(card).toHaveText(asked);
});

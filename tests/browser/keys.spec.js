// The keys go on driving the search after a click, and stay with a control that Tab has reached.
import { expect, test } from "./fixtures.js";

const expectStep = (site, step) => expect.poll(() => site.get("step")).toBe(step);

test("the step box follows the search again after a digit is typed and deleted", async ({
  page,
  site,
}) => {
  const box = site.player.locator(".counter input");
  await box.press("End");
  await page.keyboard.press("7");
  await site.seek(3);
  await expect(box).toHaveValue("07");
  await page.keyboard.press("Backspace");
  await site.seek(4);
  await expect(box).toHaveValue("4");
  await box.fill("");
  await box.blur();
  await expect(box).toHaveValue("4");
  await box.fill("12");
  await box.press("Enter");
  await expectStep(site, 12);
});

test("after a click Space plays, and after Tab it presses the button", async ({ page, site }) => {
  await site.button("First step").click();
  await page.keyboard.press("Space");
  await expect(site.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(site.button("Play")).toBeVisible();

  await site.seek(20);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expectStep(site, 19);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await expectStep(site, 0);
  await expect(site.button("Play")).toBeVisible();
});

test("a menu keeps the arrows only if the keyboard led to it", async ({ page, site }) => {
  const unit = site.player.locator(".controls select").first();
  await unit.dispatchEvent("pointerdown");
  await unit.focus();
  await unit.selectOption("event");
  await page.keyboard.press("ArrowRight");
  await expectStep(site, 1);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowDown");
  await expect(unit).toHaveValue("visit");
  await expectStep(site, 1);
});

test("the arrows step after a link in the panels, clicked or pressed", async ({ page, site }) => {
  await site.canvas.press("s");
  const link = site.button("Step 2");
  for (const follow of [() => link.click(), () => link.press("Enter")]) {
    await site.seek(1);
    await follow();
    await expect(site.player.locator(".why")).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expectStep(site, 3);
    await page.keyboard.press("Tab");
  }
});

test("a panel that can scroll keeps the keys that scroll it", async ({ page, site }) => {
  await site.player.getByRole("tab", { name: "Arrays" }).click();
  await site.seek(60);
  const table = site.player.locator(".table");
  const before = await table.evaluate((element) => element.scrollTop);
  await table.focus();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => table.evaluate((element) => element.scrollTop)).toBeGreaterThan(before);
  await expectStep(site, 60);
});

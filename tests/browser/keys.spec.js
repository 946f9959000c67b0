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
  await page.keyboard.press("ArrowRight");
  await expectStep(site, 13);
  await page.keyboard.press("Space");
  await expect(site.button("Pause")).toBeVisible();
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

test("the arrows step after an example is picked", async ({ page, site }) => {
  const examples = page.locator("#examples");
  await examples.focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await site.ready();
  const picked = await examples.inputValue();
  await page.keyboard.press("ArrowRight");
  await expectStep(site, 1);
  await expect(examples).toHaveValue(picked);

  await examples.dispatchEvent("pointerdown");
  await examples.selectOption("sample");
  await site.ready();
  await page.keyboard.press("End");
  await expectStep(site, 100);
  await expect(examples).toHaveValue("sample");
});

test("undo goes by the key's letter, or by its place where it has no Latin one", async ({
  site,
}) => {
  const press = (key, code, more) =>
    site.input.dispatchEvent("keydown", { key, code, ctrlKey: true, ...more });
  await site.hand("paste", "1 7");
  for (const [layout, undo, redo] of [
    ["German", ["z", "KeyY"], ["y", "KeyZ"]],
    ["French", ["z", "KeyW"], ["Z", "KeyW", { shiftKey: true }]],
    ["Korean", ["ㅋ", "KeyZ"], ["ㅛ", "KeyY"]],
    ["Korean, composing", ["Process", "KeyZ"], ["Process", "KeyY"]],
  ]) {
    await press(...undo);
    await expect(site.input, layout).toHaveValue("5 17");
    await press(...redo);
    await expect(site.input, layout).toHaveValue("1 7");
  }
  await press("w", "KeyZ");
  await press("ż", "KeyZ", { altKey: true });
  await expect(site.input).toHaveValue("1 7");
});

test("undo in a field that is being typed in leaves the input alone", async ({ page, site }) => {
  await site.choose("wall-break", "1 3\n010");
  await site.button("Edit").click();
  await page.click("#open-generator");
  for (const [id, before] of [
    ["#generate-rows", "12"],
    ["#edit-columns", "3"],
  ]) {
    await page.press(id, "End");
    await page.keyboard.press("7");
    await page.keyboard.press("Control+z");
    await expect(page.locator(id)).toHaveValue(before);
    await expect(site.input).toHaveValue("1 3\n010");
  }
  await page.fill("#edit-columns", "4");
  await page.keyboard.press("Enter");
  await expect(site.input).toHaveValue("1 4\n0100\n");
  await page.keyboard.press("Control+z");
  await expect(site.input).toHaveValue("1 3\n010");
});

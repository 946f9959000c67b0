import { expect, test } from "./fixtures.js";

test("a popover closes by its button, Escape or a press elsewhere, keeping what was typed", async ({
  site,
  page,
}) => {
  const [button, panel] = [page.locator("#open-settings"), page.locator("#settings")];
  const ways = [
    () => button.click(),
    () => page.keyboard.press("Escape"),
    () => page.locator("h1").click(),
    () => site.button("Edit").press("Enter"),
  ];
  await expect(panel).toBeHidden();
  for (const [index, close] of ways.entries()) {
    await button.click();
    await expect(button).toHaveAttribute("aria-expanded", "true");
    await page.locator("#max").fill(`2${index}`);
    await close();
    await expect(panel).toBeHidden();
    await expect(site.player).toHaveAttribute("max", `2${index}`);
    if (index < 2) await expect(button).toBeFocused();
  }
});

test("a popover stays on a small screen", async ({ site, page }) => {
  await site.choose("wall-break-k");
  await site.button("Edit").click();
  for (const [width, height] of [
    [375, 553],
    [844, 390],
    [320, 300],
  ]) {
    await page.setViewportSize({ width, height });
    await page.click("#open-generator");
    await expect(page.locator("#generator")).toBeInViewport({ ratio: 1 });
    const last = page.locator("#generator button").last();
    await last.focus();
    await expect(last).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press("Escape");
  }
});

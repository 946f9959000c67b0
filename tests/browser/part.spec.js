// The user says how to read a text that the parser will not guess at.
import { expect, test } from "./fixtures.js";

/** Selects some words in the box, as a drag would. */
const select = (site, words) =>
  site.input.evaluate((box, words) => {
    const start = box.value.indexOf(words);
    box.setSelectionRange(start, start + words.length);
  }, words);

test("a selected part is read, edited and kept, and so is the text around it", async ({
  site,
  page,
}) => {
  const around = (part) => `3 3\n00\nmine: ${part}\nthanks`;
  await site.choose("wall-break", around("2 2\n0?\n00"));
  await site.button("Select the part to use").click();
  await select(site, "2 2\n0?\n00");
  await site.button("Use the selection").click();
  await site.input.blur();
  await expect(site.message).toContainText("line 4, column 2");
  await site.button("Show me").click();
  await page.keyboard.type("1");
  await expect(site.player).toHaveAttribute("input", "2 2\n01\n00\n");

  await page.reload();
  await expect(site.message).toContainText("Only your selection in lines 3–5 is read.");
  await site.button("Edit").click();
  await site.button("Columns: one more").click();
  await expect(site.input).toHaveValue(around("2 3\n010\n000\n"));
  await site.button("Use the whole text").click();
  await expect(site.input).toHaveAttribute("aria-invalid", "true");
  await page.keyboard.press("Control+z");
  await expect(site.input).toHaveAttribute("aria-invalid", "false");
});

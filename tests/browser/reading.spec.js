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

test("unknown symbols are given meanings, which are saved with the text", async ({
  site,
  page,
  origin,
}) => {
  const maze = "P.=\n=.Q";
  await site.choose("wall-break", maze);
  await expect(page.locator(".symbols code")).toHaveText(["P", "=", "Q"]);
  await page.selectOption("#symbol-0", "start");
  await page.selectOption("#symbol-2", "goal");
  await site.button("Read it that way").click();
  await expect(site.player).toHaveAttribute("input", "2 3\n001\n100\n");
  await expect(page).toHaveURL(/input=2\+3%0A001/);
  await expect(page).not.toHaveURL(/legend/);

  await page.goto("about:blank");
  await page.goto(origin);
  await expect(site.input).toHaveValue(maze);
  await expect(site.message).toContainText("legend “P=start ==wall Q=goal”");
  await site.button("Remove the legend").click();
  await expect(page.locator(".symbols")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(site.input).toHaveAttribute("aria-invalid", "false");
});

test("a legend reads the user's texts, and never one that the page wrote", async ({
  site,
  page,
  origin,
}) => {
  const runs = (input) => expect(site.player).toHaveAttribute("input", input);
  await page.goto(`${origin}#problem=2206&input=101%0A111&legend=1%3Dopen+0%3Dwall`);
  await runs("2 3\n010\n000\n");
  await site.hand("paste", "110\n011");
  await runs("2 3\n001\n100\n");
  await site.button("Edit").click();
  await site.button("Rows: one more").click();
  await runs("3 3\n001\n100\n000\n");
  await expect(site.message).toBeEmpty();

  await site.hand("paste", "101\n111");
  await site.button("Read 1 as open and 0 as a wall").click();
  await runs("2 3\n010\n000\n");
  await page.click("#open-options");
  await expect(page.locator("#legend")).toHaveValue("1=open 0=wall");
  await page.fill("#legend", "1=door");
  await page.keyboard.press("Enter");
  await expect(page.locator("#option-fault")).toContainText("“1=door” cannot be used");
  await site.example("wall-break", "sample");
  await expect(site.message).toBeEmpty();
});

test("an edge list runs as cases only if asked, and a maze is not offered to the line", async ({
  site,
  page,
}) => {
  await site.choose("line-count", "4 5\n1 2\n1 3\n1 4\n2 4\n3 4");
  await expect(site.message).toContainText("edges of a graph");
  await expect(site.player).toHaveAttribute("input", "5 17");
  await site.button("They are separate cases").click();
  await expect(page.locator("#case option")).toHaveCount(6);
  await site.choose("wall-break", "2 3\n010\n00");
  await expect(site.input).toHaveAttribute("aria-invalid", "true");
  await expect(site.message).not.toContainText("Open it in");
});

// "Why wrong?" says what it judged, wherever that is not plain.
import { expect, test } from "./fixtures.js";

const verdict = (page) => page.locator("#doctor-notes + .result");

test("the judge's output is right, whatever the line's end on the page", async ({
  site,
  page,
  origin,
}) => {
  await page.goto(`${origin}#problem=12851&input=5+17&max=17`);
  await site.giveOutput();
  for (const [printed, words] of [
    ["4\n2", /right for the judge’s line.*at 17, and there the output is 4 \/ 1/],
    ["4\n1", /right for the line in Settings.*On the judge’s.*4 \/ 2/],
    ["9\n9", /That is wrong.*4 \/ 1.*On the judge’s.*4 \/ 2/],
  ]) {
    await page.fill("#doctor-printed", printed);
    await expect(verdict(page)).toContainText(words);
  }
});

test("one of several cases is chosen in the dialog", async ({ site, page }) => {
  await site.choose("line-zero-one", "5 17\n\n1 2");
  await site.giveOutput();
  await page.keyboard.type("0");
  await expect(page.locator("#doctor-notes")).toContainText("several cases");
  await expect(verdict(page)).toContainText("That is wrong");
  await page.selectOption("#doctor-case", "1");
  await expect(verdict(page)).toContainText("That is right");
});

test("an input too long to edit says so, and stays until another is typed", async ({
  site,
  page,
}) => {
  await site.choose("wall-break");
  await site.hand("paste", `200 200\n${`${"0".repeat(200)}\n`.repeat(200)}`);
  await site.giveOutput();
  await page.keyboard.type("399");
  await expect(page.locator("#doctor-notes")).toContainText("too long to edit here");
  await expect(verdict(page)).toContainText("That is right");
  await site.button("Enter another input").click();
  await expect(site.player).toHaveAttribute("input", /^200 200/);
  await page.keyboard.type("1 2\n00");
  await expect(verdict(page)).toContainText("The right output is 2.");
  await page.goBack();
  await expect(site.player).toHaveAttribute("input", /^200 200/);
});

test("a borrowed input is not judged, shrunk or saved as the user's", async ({ site, page }) => {
  const maze = "2 3\n010\n000";
  const mistake = page.locator('[data-variant="visited-2d"]');
  await site.choose("wall-break", maze);
  await site.listMistakes();
  await mistake.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(site.player).toHaveAttribute("compare", "visited-2d");
  await expect(site.input).not.toHaveValue(maze);
  await page.reload();
  await expect(site.message).toContainText("your own is kept");
  await site.giveOutput();
  await expect(page.locator("#doctor-input")).toHaveValue(maze);
  await page.keyboard.type("4");
  await expect(page.locator("#doctor .match")).toContainText("That is right");
  await page.click("#known-mistakes summary");
  await mistake.getByRole("button", { name: "Shrink my input" }).click();
  await expect(mistake).toContainText("does not show");
  await site.button("Close").click();
  expect(await site.saved("wall-break")).toBe(maze);
  await site.button("Back to the usual search").click();
  await expect(site.input).toHaveValue(maze);
});

test("the dialog tells which case it took from a text, and what it ignored", async ({
  site,
  page,
}) => {
  await site.choose("line-count", "// 1 2\n5 17");
  await site.giveOutput();
  await expect(page.locator("#doctor-notes")).toContainText(/judged: 5 17.*“1 2”/);
  await page.fill("#doctor-input", "5 17");
  await expect(page.locator("#doctor-notes")).toBeEmpty();
});

// Nothing that the user typed or drew is lost.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const MAZE = "2 3\n010\n000";
const PNG = [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13];

test("what Back brings is saved, unless it is someone's link", async ({ site, page, origin }) => {
  await site.choose("wall-break", MAZE);
  await page.selectOption("#examples", "corridors");
  await expect.poll(() => site.saved("wall-break")).not.toBe(MAZE);
  await page.goBack();
  await expect(site.input).toHaveValue(MAZE);
  await expect.poll(() => site.saved("wall-break")).toBe(MAZE);

  await page.goto(`${origin}#problem=2206&input=1+2%0A00`);
  await expect(site.input).toHaveValue("1 2\n00");
  await page.goBack();
  await expect(site.input).toHaveValue(MAZE);
  await page.goForward();
  await expect(site.input).toHaveValue("1 2\n00");
  await page.goto("about:blank");
  await page.goto(origin);
  await expect(site.input).toHaveValue(MAZE);
});

test("Back to a link brings back what was saved under it, and Forward does not", async ({
  site,
  page,
  origin,
}) => {
  await site.choose("wall-break", MAZE);
  await page.goto(`${origin}#problem=2206&input=1+2%0A00`);
  await expect(site.input).toHaveValue("1 2\n00");
  await page.reload();
  await site.ready();
  await page.selectOption("#examples", "corridors");
  await expect.poll(() => site.saved("wall-break")).not.toBe(MAZE);
  await page.goBack();
  await expect(site.input).toHaveValue("1 2\n00");
  await expect.poll(() => site.saved("wall-break")).toBe(MAZE);

  await page.goBack();
  await expect(site.input).toHaveValue(MAZE);
  await site.input.fill("1 3\n000");
  await page.goForward();
  await expect(site.input).toHaveValue("1 2\n00");
  expect(await site.saved("wall-break")).toBe("1 3\n000");
});

test("the last of a burst of edits outlasts a reload, and Back then Forward", async ({
  site,
  page,
}) => {
  /** More edits than are written at once, and then the page is left in the same task. */
  const burstThen = (leave) =>
    site.button("K: one more").evaluate(async (button, leave) => {
      for (let press = 0; press < 20; press++) await button.click();
      history.go(leave);
    }, leave);

  await site.choose("wall-break-k", "1 3 0\n010");
  await site.button("Edit").click();
  await Promise.all([page.waitForEvent("load"), burstThen(0)]);
  await expect(site.input).toHaveValue("1 3 20\n010\n");

  await site.hand("paste", "1 4 0\n0110");
  await site.button("Edit").click();
  await burstThen(-1);
  await expect(site.input).toHaveValue("1 3 20\n010\n");
  await page.goForward();
  await expect(site.input).toHaveValue("1 4 20\n0110\n");
});

test("a picture, an address or a fenced lesson does not replace the input", async ({
  site,
  page,
}) => {
  const lesson = readFileSync("tests/stored/version-1.bfscope.json", "utf8");
  for (const [index, handed] of [
    ["paste", PNG, { fileType: "image/png" }],
    ["paste", PNG, { fileType: "image/png", on: "#input" }],
    ["drop", PNG],
    ["drop", "https://example.com/5/17.png"],
    ["paste", `\`\`\`json\n${lesson.slice(0, 300)}`],
  ].entries()) {
    await site.input.fill(`1 ${index}`);
    await expect(site.message).toBeEmpty();
    await site.hand(...handed);
    await expect(site.message).toContainText(index < 4 ? "Your input is unchanged" : "lesson");
    await expect(site.input).toHaveValue(`1 ${index}`);
  }
  await site.hand("paste", `For Monday:\n\`\`\`json\n${lesson}\`\`\`\nEnjoy!`, { on: "#input" });
  await expect(page.locator("#lesson")).toContainText("Where a free move goes");
  expect(await site.saved("line-count")).toBe("1 4");
});

test("a text with no input in it does not replace the input", async ({ site }) => {
  const texts = [
    "/Users/me/Screenshot 2 3.png",
    "www.example.com/problem/2206",
    "   ",
    "hello",
    [],
  ];
  for (const [problem, own] of [
    ["wall-break", MAZE],
    ["graph", "a b\nb c"],
    ["line-count", "2 9"],
  ]) {
    await site.pick(problem);
    for (const [index, text] of texts.entries()) {
      await site.input.fill(own + "\n".repeat(index));
      await expect(site.message).not.toContainText("unchanged");
      await site.hand("drop", text);
      await expect(site.message, `${problem}: ${text}`).toContainText("Your input is unchanged");
      await expect(site.input).toHaveValue(own + "\n".repeat(index));
    }
  }
  await site.hand("paste", "5 170000");
  await expect(site.input).toHaveValue("5 170000");
});

test("a text that moves to another problem leaves none of its typing behind", async ({
  site,
  page,
}) => {
  await site.choose("line-count", "2 9");
  await site.input.focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("1 1");
  // This ends a burst of typing, as a pause would, so one undo does not take it all back.
  await site.input.dispatchEvent("input");
  await page.keyboard.type(" 4");
  await site.input.blur();
  await page.getByRole("button", { name: /Open it in 12886/ }).click();
  await expect(site.input).toHaveValue("1 1 4");
  await site.choose("line-count");
  await expect(site.input).toHaveValue("2 9");
});

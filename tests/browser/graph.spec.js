import { readFileSync } from "node:fs";
import { expect, Site, test } from "./fixtures.js";

async function open(page, origin, fragment) {
  await page.goto("about:blank");
  await page.goto(origin + (fragment.problem ? `#${new URLSearchParams(fragment)}` : fragment));
  const site = new Site(page);
  await site.ready();
  return site;
}

/** Two empty places at the bottom of the drawing. */
async function spaces(site) {
  await site.picture();
  const { x, y, height } = await site.canvas.boundingBox();
  return [100, 300].map((right) => [x + right, y + height - 70]);
}

test("a mouse adds, joins, names, drags and removes, and the link keeps the picture", async ({
  page,
  origin,
}) => {
  const site = await open(page, origin, { problem: "graph", input: "a: b\nb: a" });
  await site.button("Edit").click();
  const [left, right] = await spaces(site);
  for (const place of [left, right, left, right]) {
    await page.mouse.click(...place);
    await site.picture();
  }
  await expect(site.input).toHaveValue("a: b\nb: a\nc: d\nd: c\n");
  await page.mouse.click(...left);
  await page.fill("#edit-name", "a");
  await page.keyboard.press("Enter");
  await expect(page.locator("#toolbar .hint")).toHaveText("Another vertex is already called a.");
  await page.fill("#edit-name", "New York");
  await page.keyboard.press("Enter");
  await site.button("Start here").click();
  await expect.poll(() => site.get("output")).toContain("New York 0 -\nd 1 New York");

  const [text, before] = [await site.input.inputValue(), await site.get("positions")];
  await site.picture();
  await page.mouse.move(...right);
  await page.mouse.down();
  await page.mouse.move(right[0] + 60, right[1] - 30, { steps: 4 });
  await page.mouse.up();
  const dragged = await site.get("positions");
  expect(dragged).not.toBe(before);
  await expect(site.input).toHaveValue(text);
  await site.button("Undo").click();
  await expect(site.player).toHaveAttribute("positions", before);
  await site.button("Redo").click();

  await page.mouse.click(...left);
  await site.button("Remove").click();
  await expect.poll(() => site.get("output")).toBe("a 0 -\nb 1 a\nd -1 -\n");
  await site.button("Undo").click();
  await expect
    .poll(() => new URLSearchParams(page.url().split("#")[1]).get("positions"))
    .toBe(dragged);
  const link = new URL(page.url()).hash;
  await page.evaluate(() => localStorage.clear());
  await open(page, origin, link);
  expect([await site.get("positions"), await site.get("start")]).toEqual([dragged, "New York"]);
});

test("the keyboard edits a graph, and a preset keeps its form", async ({ page, origin }) => {
  const site = await open(page, origin, { problem: "1260", input: "3 2 1\n1 2\n2 3" });
  await site.button("Edit").click();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await site.canvas.press(key);
  };
  await press("n Space ArrowRight Space ArrowRight s");
  await expect(site.input).toHaveValue("4 3 2\n1 2\n1 4\n2 3\n");
  const before = await site.get("positions");
  await press("l");
  expect(await site.get("positions")).not.toBe(before);
  await press("ArrowRight Delete");
  await expect(site.input).toHaveValue("3 2 2\n1 2\n1 3\n");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });
  test("taps add two vertices and their edge", async ({ page, origin }) => {
    const site = await open(page, origin, { problem: "components", input: "a b" });
    await site.button("Edit").click();
    const [left, right] = await spaces(site);
    for (const place of [left, right, left, right]) {
      await page.touchscreen.tap(...place);
      await site.picture();
    }
    await expect(page.locator(".answer strong")).toHaveText("2 parts");
  });
});

test("the levels come and go, and travel in a link", async ({ page, origin }) => {
  const site = await open(page, origin, { problem: "graph", step: "12" });
  const atRest = await site.picture();
  await site.button("Levels").click();
  const inLevels = await site.picture();
  expect(inLevels).not.toBe(atRest);
  await expect(page).toHaveURL(/levels=1/);
  await open(page, origin, new URL(page.url()).hash);
  expect(await site.picture()).toBe(inLevels);
  await site.canvas.press("v");
  expect(await site.picture()).toBe(atRest);
});

test("a name that looks like markup stays text, wherever it is shown", async ({ page, origin }) => {
  const name = "<i id=stray>$&</script>";
  const input = JSON.stringify({ a: [name, "b"], [name]: ["a"], b: ["a"] });
  const site = await open(page, origin, { problem: "graph", input, goal: name, step: "3" });
  await expect(page.locator(".narration")).toContainText(name);
  await expect(page.locator(".queue li")).toContainText("<i id=stray>");
  await page.click("#tab-arrays");
  await page.getByRole("row").filter({ hasText: name }).locator("td").first().click();
  await expect(page.locator(".why .heading b")).toHaveText(name);
  await page.click("#open-class");
  await page.getByRole("button", { name: "Worksheets" }).click();
  await page.selectOption("#sheet-side", "key");
  await expect(page.locator("#print .name b").last()).toContainText(`a → ${name}`);
  await expect(page.locator("#stray")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await site.button("Share").click();
  await site.shareAs("HTML file");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("dialog .primary").click(),
  ]);
  await page.goto("about:blank");
  await page.setContent(readFileSync(await download.path(), "utf8"));
  await expect(page.locator(".narration")).toContainText(name);
  await expect(page.locator("#stray")).toHaveCount(0);
});

test("stored graph links open to the same search", async ({ page, origin }) => {
  const stored = JSON.parse(readFileSync("tests/stored/version-1-graphs.json", "utf8"));
  for (const { fragment, length, event, positions } of stored.links) {
    const site = await open(page, origin, fragment);
    expect(await site.get("positions")).toBe(positions);
    expect([await site.get("length"), await site.get("event")]).toEqual([length, event]);
  }
});

import { expect, test } from "./fixtures.js";

const CELL = 76;

/** An open 3x3 maze with K = 0: one panel, in the middle of the picture. */
async function openMaze(site) {
  await site.choose("wall-break-k", "3 3 0\n000\n000\n000\n");
  await site.button("Edit").click();
  await site.picture();
  const { x, y, width, height } = await site.canvas.boundingBox();
  return (row, column) => [
    x + width / 2 + 5 + (column - 1) * CELL,
    y + height / 2 + 13 + (row - 1) * CELL,
  ];
}

async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 4 });
  await mouse.up();
}

test("a stroke draws walls, the answer follows, and it undoes as one", async ({ site, page }) => {
  const at = await openMaze(site);
  await drag(page, at(1, 0), at(1, 2));
  await expect(site.input).toHaveValue("3 3 0\n000\n111\n000\n");
  await expect(page.locator(".answer strong")).toContainText("No route");
  await expect(page.locator(".why .heading")).toHaveCount(0);
  await page.mouse.click(...at(1, 1));
  await expect(site.input).toHaveValue("3 3 0\n000\n101\n000\n");
  await site.button("Undo").click();
  await page.keyboard.press("Control+z");
  await expect(site.input).toHaveValue("3 3 0\n000\n000\n000\n");
  await site.button("Redo").click();
  await site.button("K: one more").click();
  await site.button("Columns: one more").click();
  await expect(site.input).toHaveValue("3 4 1\n0000\n1110\n0000\n");
});

test("the ends are dragged, and out of edit mode a click only selects", async ({ site, page }) => {
  const at = await openMaze(site);
  await drag(page, at(2, 2), at(0, 2));
  await expect(site.input).toHaveValue("3 3 0\nS.E\n...\n...\n");
  await expect(page.locator(".values")).toContainText("corner to corner");
  await site.button("Edit").click();
  await site.canvas.click();
  await expect(page.locator(".why .heading b")).toHaveText("(1, 1, 0)");
  await expect(site.input).toHaveValue("3 3 0\nS.E\n...\n...\n");
});

test("the keyboard draws and moves the ends", async ({ site }) => {
  await openMaze(site);
  for (const key of ["ArrowRight", "Space", "ArrowDown", "s"]) await site.canvas.press(key);
  await expect(site.input).toHaveValue("3 3 0\n.#.\n.S.\n..E\n");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });
  test("a tap draws a wall", async ({ site, page }) => {
    const at = await openMaze(site);
    await page.touchscreen.tap(...at(0, 1));
    await expect(site.input).toHaveValue("3 3 0\n010\n000\n000\n");
  });
});

test("K is dragged along the line", async ({ site, page }) => {
  await site.button("Edit").click();
  await site.picture();
  const { x, y, width } = await site.canvas.boundingBox();
  const at = (position) => [x + 52 + ((position + 0.5) * (width - 66)) / 26.1, y + 90];
  await drag(page, at(17), at(12));
  await expect(site.input).toHaveValue("5 12");
  await expect(page.locator(".answer strong")).toHaveText("2 seconds, 1 route");
});

test("stones are added and removed", async ({ site, page }) => {
  await site.choose("stones");
  await site.button("Edit").click();
  await site.picture();
  const { x, y, height } = await site.canvas.boundingBox();
  await drag(page, [x + 60, y + height / 2], [x + 60, y + height / 2 + 18]);
  await site.canvas.press("b");
  await site.button("C: one less").click();
  await expect(site.input).toHaveValue("7 16 34");
  await expect(page.locator(".answer strong")).toHaveText("No (prints 0)");
});

test("a generated maze comes from its seed", async ({ site, page }) => {
  await site.choose("wall-break-k");
  await site.button("Edit").click();
  await page.click("#open-generator");
  const make = async (seed) => {
    await page.fill("#generate-seed", seed);
    await site.button("Make the maze").click();
    return site.input.inputValue();
  };
  const [first, second, again] = [await make("7"), await make("8"), await make("7")];
  expect([first.slice(0, 8), first === second, first === again]).toEqual([
    "12 16 2\n",
    false,
    true,
  ]);
  await page.selectOption("#generate-kind", "barriers");
  await page.fill("#generate-breaks", "26");
  await make("7");
  await expect(page.locator("#generator")).toContainText("at most 25");
});

test("a maze whose header has its columns first is edited and linked that way round", async ({
  site,
  page,
}) => {
  await site.choose("grid-zero-one", "3 2\n010\n010");
  await site.button("Edit").click();
  await expect(page.locator(".answer")).toContainText("1 wall to break");
  await site.button("Rows: one more").click();
  await expect(site.input).toHaveValue("3 3\n010\n010\n000\n");
  await expect(page.locator(".answer")).toContainText("0 walls to break");
  await page.fill("#edit-columns", "200");
  await page.press("#edit-columns", "Enter");
  await expect(page).toHaveURL(/maze=/);
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(site.input).toHaveValue(/^200 3\n010{198}\n/);
});

test("Edit waits while the text has an error", async ({ site, page }) => {
  const typed = "2 3 1\n010\n00";
  await site.choose("wall-break-k", typed);
  await site.button("Edit").click();
  await expect(page.locator("#toolbar")).toContainText("The text has an error");
  for (const name of ["K: one more", "Clear walls"]) await expect(site.button(name)).toBeDisabled();
  await site.canvas.click();
  for (const key of ["ArrowRight", "Space", "e"]) await site.canvas.press(key);
  await expect(site.input).toHaveValue(typed);
  await site.input.fill(`${typed}0`);
  await site.input.blur();
  await site.button("K: one more").click();
  await expect(site.input).toHaveValue("2 3 2\n010\n000\n");
});

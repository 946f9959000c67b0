import { expect, test } from "../browser/fixtures.js";
import { BY_SPACE, PRESETS } from "../problems.js";

async function openSheets(page) {
  await page.click("#open-class");
  await page.locator("#class ul:last-child button").nth(2).click();
}

const pagesIn = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
const overflowing = (page) =>
  page
    .locator("#worksheets .page")
    .evaluateAll(
      (all) =>
        all.filter(
          (sheet) =>
            sheet.scrollHeight > sheet.clientHeight + 1 ||
            sheet.scrollWidth > sheet.clientWidth + 1,
        ).length,
    );

test("a sheet is blank, and its key has the queue, the distances and the route", async ({
  site,
  page,
}) => {
  await site.choose("line-count", "1 7");
  await openSheets(page);
  const sheet = page.locator("#print");
  expect((await sheet.locator("td").allTextContents()).join("")).toBe("");
  await expect(sheet).not.toContainText("4 routes");
  await page.selectOption("#sheet-side", "key");
  const row = (index) => sheet.locator(".visits tr").nth(index).locator("td").allTextContents();
  expect([await row(1), await row(5), await row(9), await row(10)]).toEqual([
    ["1", "0", "1", "0  2"],
    ["4", "2", "2", "6  5  8"],
    ["7", "4", "4", "12  10  9  16"],
    ["", "", "", ""],
  ]);
  await expect(sheet).toContainText("4 seconds, 4 routes");
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);

  await site.choose("line-path", "1 7");
  await openSheets(page);
  await page.selectOption("#sheet-side", "sheet");
  await expect(sheet).not.toContainText("1 → 2");
  await page.selectOption("#sheet-side", "key");
  await expect(sheet).toContainText("4 seconds: 1 → 2 → 3 → 6 → 7");
});

const keysIn = (page) => page.locator("#print .visits").allTextContents();
const answersIn = (page) => page.locator("#print .page > .name:last-child b").allTextContents();

/** The sheets of a seed all differ and fit, and the first ones do not depend on how many follow. */
async function checkSeeds(page, id, paper) {
  await page.selectOption("#sheet-source", "seed");
  const firstFour = await keysIn(page);
  expect(await pagesIn(page, paper), id).toBe(4);
  await page.fill("#sheet-count", "30");
  expect((await keysIn(page)).slice(0, 4), id).toEqual(firstFour);
  const givens = await page
    .locator("#print .page")
    .evaluateAll((all) =>
      all.map(
        (sheet) =>
          sheet.querySelectorAll("p")[1].textContent + sheet.querySelector(".picture").innerHTML,
      ),
    );
  expect([new Set(givens).size, await overflowing(page)], id).toEqual([30, 0]);
  await page.fill("#sheet-count", "31");
  await expect(page.locator("#worksheets [role=alert]")).toContainText("30");
  await page.fill("#sheet-seed", "2");
  await page.fill("#sheet-count", "4");
  expect(await keysIn(page), id).not.toEqual(firstFour);
}

for (const [space, problems] of BY_SPACE) {
  test(`${space}: the largest input's key has its answer, and a seed's sheets fit A4 or Letter`, {
    tag: "@full",
  }, async ({ site, page }) => {
    for (const [index, { id }] of problems.entries()) {
      await page.click("#language");
      await site.example(id, "largest");
      await site.seek(1e9);
      const answer = await site.player.locator(".answer strong").textContent();
      await openSheets(page);
      await page.selectOption("#sheet-source", "input");
      await page.selectOption("#sheet-side", "key");
      expect(await overflowing(page), id).toBe(0);
      expect(await answersIn(page), id).toEqual([expect.stringContaining(answer)]);
      await checkSeeds(page, id, index % 2 ? "A4" : "Letter");
      await page.keyboard.press("Escape");
    }
  });
}

test("each preset has sheets in its own form, with their answers", { tag: "@full" }, async ({
  site,
  page,
}) => {
  for (const { id } of PRESETS) {
    await site.choose(id);
    await page.evaluate(() => {
      document.getElementById("open-class").click();
      document.querySelector("#class[open] ul:last-child li:nth-child(3) button").click();
      for (const [name, value] of Object.entries({ source: "seed", side: "key" })) {
        const menu = Object.assign(document.getElementById(`sheet-${name}`), { value });
        menu.dispatchEvent(new Event("input", { bubbles: true }));
      }
    });
    expect([(await answersIn(page)).filter(Boolean).length, await overflowing(page)], id).toEqual([
      4, 0,
    ]);
    await page.keyboard.press("Escape");
    await expect(page.locator("#print")).toHaveCount(0);
  }
});

test("a sweep's key empties its queue between two searches, and numbers them", async ({
  site,
  page,
}) => {
  await site.choose("components", '"New York" - Boston\nOslo - Bergen');
  await openSheets(page);
  await page.selectOption("#sheet-side", "key");
  expect((await page.locator("#print .visits td").allTextContents()).slice(0, 9)).toEqual([
    ...["New York", "1", "Boston"],
    ...["Boston", "1", "empty"],
    ...["Oslo", "2", "Bergen"],
  ]);
  await expect(page.locator("#print")).not.toContainText("goal");
});

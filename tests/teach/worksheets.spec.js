import { PROBLEMS } from "../../www/catalogue.js";
import { expect, test } from "../browser/fixtures.js";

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

for (const [index, { id }] of PROBLEMS.entries()) {
  test(`${id}: a seed gives the same different sheets, one to a page of A4 or Letter`, async ({
    site,
    page,
  }) => {
    await site.example(id, "largest");
    if (index % 2) await page.click("#language");
    await openSheets(page);
    await page.selectOption("#sheet-source", "input");
    await page.selectOption("#sheet-side", "key");
    expect([await overflowing(page), await pagesIn(page, "Letter")]).toEqual([0, 1]);
    await page.selectOption("#sheet-source", "seed");
    const keys = () => page.locator("#print .visits").allTextContents();
    const firstFour = await keys();
    expect([await pagesIn(page, "A4"), await pagesIn(page, "Letter")]).toEqual([4, 4]);
    await page.fill("#sheet-count", "30");
    expect((await keys()).slice(0, 4)).toEqual(firstFour);
    const givens = await page
      .locator("#print .page")
      .evaluateAll((all) =>
        all.map(
          (sheet) =>
            sheet.querySelectorAll("p")[1].textContent + sheet.querySelector(".picture").innerHTML,
        ),
      );
    expect([new Set(givens).size, await overflowing(page)]).toEqual([30, 0]);
    await page.fill("#sheet-seed", "2");
    expect((await keys()).slice(0, 4)).not.toEqual(firstFour);
    await page.fill("#sheet-count", "31");
    await expect(page.locator("#worksheets [role=alert]")).toContainText("30");
  });
}

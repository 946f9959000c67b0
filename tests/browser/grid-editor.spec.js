// Editing the grids that have sources, fires or land, and the presets' own forms.
import { expect, test } from "./fixtures.js";

const CELL = 76;

/** Opens a 3x3 grid for editing, and gives the middle of a cell. */
async function editing(site, problem, input) {
  await site.choose(problem, input);
  if (await site.page.locator("#toolbar").isHidden()) await site.button("Edit").click();
  return async (row, column) => {
    await site.picture();
    const { x, y, width, height } = await site.canvas.boundingBox();
    return [x + width / 2 + 5 + (column - 1) * CELL, y + height / 2 + 13 + (row - 1) * CELL];
  };
}

async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
  await mouse.up();
}

test.use({ hasTouch: true });

test("sources, fires, land and ends are edited by mouse, touch and keyboard", async ({
  site,
  page,
}) => {
  const becomes = (text) => expect(site.input).toHaveValue(text);
  const press = async (...keys) => {
    for (const key of keys) await site.canvas.press(key);
  };

  let at = await editing(site, "spread", "S..\n...\n...\n");
  await drag(page, await at(1, 0), await at(1, 1));
  await drag(page, await at(0, 0), await at(0, 2));
  await becomes("..S\n##.\n...\n");
  await site.button("Sources").click();
  await page.touchscreen.tap(...(await at(2, 0)));
  await becomes("..S\n##.\nS..\n");
  await page.touchscreen.tap(...(await at(0, 2)));
  await becomes("...\n##.\nS..\n");
  // The last source stays.
  await page.mouse.click(...(await at(2, 0)));
  await press("ArrowRight", "s");
  await becomes(".S.\n##.\nS..\n");

  at = await editing(site, "4179", "3 3\nJ..\n...\n...\n");
  await drag(page, await at(0, 0), await at(1, 1));
  await press("f", "ArrowLeft", " ");
  await becomes("3 3\n#F.\n.J.\n...\n");

  at = await editing(site, "leetcode-200", "[[0,0,0],[0,0,0],[0,0,1]]");
  await drag(page, await at(0, 0), await at(0, 1));
  await becomes('[["1","1","0"],\n["0","0","0"],\n["0","0","1"]]\n');
  await expect(page.locator(".answer strong")).toHaveText("2 islands");

  at = await editing(site, "7562", "1\n3\n0 0\n2 2\n");
  await drag(page, await at(2, 2), await at(1, 2));
  await site.button("Side: one more").click();
  await becomes("1\n4\n0 0\n1 2\n");
});

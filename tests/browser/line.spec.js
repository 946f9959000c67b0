import { expect } from "./fixtures.js";
import { test } from "./host.js";

test("a long route is read whole, and copied with or without its time", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (name) => {
    await site.button(name).click();
    await expect(site.button(name)).toHaveCount(0);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await site.choose("line-path", "5 17");
  await site.seek(1e9);
  await expect(page.locator(".answer strong")).toHaveText("4 seconds");
  await expect(site.button("Whole route")).toBeHidden();

  for (const [input, moves] of [
    ["0 100000", 22],
    ["2500 0", 2500],
  ]) {
    await site.choose("line-path", input);
    await site.seek(1e9);
    await site.button("Whole route").click();
    const [time, line] = (await copied("Copy the output")).trim().split(/\r?\n/);
    const states = line.split(" ");
    expect([Number(time), states.length, `${states[0]} ${states.at(-1)}`]).toEqual([
      moves,
      moves + 1,
      input,
    ]);
    expect(await copied("Copy the route")).toBe(states.join(" → "));
    expect((await page.locator(".states").textContent()).split(/ ?→ /)).toEqual(states);
    await page.locator(".whole-route").getByRole("button", { name: "Close" }).click();
  }
});

test("a reader drags either end of an editable line, and of a lift", async ({ host, page }) => {
  const player = await host(`SCRIPT<bfscope-player bare editable show="axes" problem="5014"
    input="12 2 9 3 2" style="position: fixed; inset: 0; width: 666px; height: 200px"></bfscope-player>`);
  const drag = async (from, to) => {
    await player.evaluate(async ({ ready }) => {
      await ready;
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
    // Cells of about 47 px follow the rows' names.
    await page.mouse.move(76 + 47 * from, 115);
    await page.mouse.down();
    await page.mouse.move(76 + 47 * to, 115, { steps: 4 });
    await page.mouse.up();
  };
  await drag(8, 5);
  await expect(player).toHaveAttribute("input", "12 2 6 3 2");
  await drag(1, 20);
  await expect(player).toHaveAttribute("input", "12 12 6 3 2");

  await player.evaluate((element) => {
    Object.assign(element, { problem: "12851", input: "2 9", max: 11 });
  });
  await drag(9, 4);
  await expect(player).toHaveAttribute("input", "2 4");
});

test("a state in the tail is picked by a click", async ({ site, page }) => {
  await site.choose("line-zero-one", "5 17");
  await site.seek(55);
  await expect(page.locator(".narration")).toContainText("40960 × 2 = 81920");
  await site.picture();
  const { width } = await site.canvas.boundingBox();
  const name = page.locator(".why .heading b");
  await site.canvas.click({ position: { x: width - 40, y: 100 } });
  await expect(name).toHaveText("81920");
});

// A player is drawn even where it has no room: in a closed section, or a column that is collapsing.
import { BY_SPACE } from "../problems.js";
import { expect, test } from "./fixtures.js";

const SQUEEZES = [
  "display:none",
  ...[0, 1, 3, 30, 90].flatMap((size) => [`width:${size}px`, `height:${size}px;min-height:0`]),
];
const TABS = [
  ["about", "code"],
  ["why", "arrays"],
  ["moments", "arrays"],
];

for (const [space, problems] of BY_SPACE) {
  test(`${space} steps with no room, and is whole when the room returns`, {
    tag: "@full",
  }, async ({ site, page }) => {
    const shown = async () => {
      for (const step of [0, 5]) await site.seek(step);
      return [await site.picture(), await page.locator(".reasons").innerText()];
    };
    // Each problem has a turn, and so has each pair of tabs.
    for (let turn = 0; turn < Math.max(problems.length, TABS.length); turn++) {
      const { id } = problems[turn % problems.length];
      await site.choose(id);
      await site.canvas.click();
      for (const name of TABS[turn % TABS.length]) await page.click(`#tab-${name}`);
      const before = await shown();
      await site.player.evaluate(async (player, squeezes) => {
        for (const squeeze of squeezes) {
          player.style.cssText = squeeze;
          for (const step of [player.length, 0, 5]) await player.seek(step);
        }
        player.style.cssText = "";
      }, SQUEEZES);
      expect(await shown(), id).toEqual(before);
    }
  });
}

for (const frames of [0, 3]) {
  test(`a table hidden for ${frames} more frames shows the cell that changed`, async ({
    site,
    page,
  }) => {
    await page.click("#tab-arrays");
    await site.seek(1);
    await site.player.evaluate(async (player, frames) => {
      player.style.display = "none";
      await player.seek(67);
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      player.style.display = "";
    }, frames);
    await expect(page.locator("tr:has(mark) > *")).toHaveText(["17", "4", "2", "queued"]);
  });
}

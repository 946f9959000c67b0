import { expect, test } from "./fixtures.js";

test.beforeEach(async ({ page, origin }) => {
  await page.setContent(
    `<script src="${origin}bfscope.js"></script><bfscope-player problem="12851" input="5 17"></bfscope-player>`,
  );
});

const on = (page, script, argument) => page.locator("bfscope-player").evaluate(script, argument);

test("members follow the step", async ({ page }) => {
  const seen = await on(page, async (player) => {
    await player.ready;
    const steps = [];
    player.addEventListener("bfscope-step", ({ detail }) => steps.push(detail.step));
    const opening = [player.step, player.event, player.length, player.output];
    await player.seek(67);
    const { event } = player;
    await Promise.all([player.seek(3), player.seek(1e12)]);
    await player.seek(Number.NaN);
    return { opening, event, steps };
  });
  expect(seen).toEqual({
    opening: [0, null, 100, "4\n2\n"],
    event: { step: 67, kind: "count", state: [17], from: [18], old: 1, value: 2 },
    steps: [67, 100, 0],
  });
});

test("ready follows a change of input, and seek waits for the recording", async ({ page }) => {
  const seen = await on(page, async (player) => {
    player.setAttribute("input", "100000 0");
    const { ready } = player;
    player.setAttribute("problem", "stones");
    player.setAttribute("input", "498 499 500");
    await player.seek(2_500_000);
    const { step } = player;
    await ready;
    return [step, player.output];
  });
  expect(seen).toEqual([2_500_000, "0\n"]);
});

test("bad input rejects, shows its message, and can be put right", async ({ page }) => {
  const seen = await on(page, async (player) => {
    const heard = new Promise((resolve) => player.addEventListener("bfscope-error", resolve));
    player.setAttribute("input", "5\n-3");
    const error = await player.ready.catch((reason) => reason);
    const sought = await player.seek(3).catch((reason) => reason);
    return [
      error.code,
      error.line,
      (await heard).detail === error,
      sought === error,
      player.output,
    ];
  });
  expect(seen).toEqual(["out-of-range", 2, true, true, null]);
  await expect(page.getByRole("alert")).toContainText("line 2");
  await on(page, (player) => player.setAttribute("input", "1 3"));
  expect(await on(page, (player) => player.ready.then(() => player.output))).toBe("2\n2\n");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

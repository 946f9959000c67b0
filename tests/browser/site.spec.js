import { pathToFileURL } from "node:url";
import { BY_SPACE, PRESETS, workedCases } from "../problems.js";
import { dist, expect, Site, test } from "./fixtures.js";

test("opens on 5 17, which takes 4 seconds by 2 routes", async ({ site }) => {
  await site.seek(5);
  await expect(site.player.locator(".queue li")).toHaveText(["4", "6", "10"]);
  await site.button("Skip to the answer").click();
  await expect(site.player.locator(".answer strong")).toHaveText("4 seconds, 2 routes");
});

/** A link carries a case's options, which typing does not. */
async function openCase(site, { problem, input, options }) {
  if (!Object.keys(options).length) return site.choose(problem, input);
  const fragment = `#${new URLSearchParams({ problem, input, ...options })}`;
  await site.page.evaluate((link) => location.assign(link), fragment);
  await expect(site.input).toHaveValue(input);
}

async function playExamples(site, id, isWanted) {
  const names = await site.page.$$eval("#examples option", (all) => all.map(({ value }) => value));
  for (const name of names.filter((each) => each && isWanted(each))) {
    await site.page.selectOption("#examples", name);
    await site.ready();
    await expect(site.page.locator("header .fault:visible"), `${id} ${name}`).toHaveCount(0);
    await site.player.evaluate(async (player) => {
      for (const step of [player.length / 3, player.length - 2, player.length])
        await player.seek(step);
    });
    await expect(site.player.locator(".answer strong")).toHaveText(/\d|No route|IMPOSSIBLE/);
  }
  return names.length - 1;
}

for (const [space, problems] of BY_SPACE) {
  test(`${space}: the worked answers, and the same picture from either direction`, {
    tag: ["stones", "graph"].includes(space) ? [] : "@full",
  }, async ({ site }) => {
    for (const { id } of problems) {
      for (const worked of workedCases(id).slice(0, 4)) {
        await openCase(site, worked);
        await expect.poll(() => site.get("output"), worked.input).toBe(worked.output);
      }
      await site.example(id, "sample");
      const pictures = [];
      for (const step of [4, 9, 1e9, 9, 4]) {
        await site.seek(step);
        pictures.push(await site.picture());
      }
      expect(new Set(pictures).size, id).toBe(3);
    }
  });

  test(`${space}: every example plays to its answer`, { tag: "@full" }, async ({ site }) => {
    for (const { id } of problems) {
      await site.choose(id);
      // The worksheets' tests open the largest inputs.
      expect(await playExamples(site, id, (name) => name !== "largest")).toBeGreaterThan(2);
    }
  });
}

test("each preset reads a case in its own form, and plays its examples", { tag: "@full" }, async ({
  site,
}) => {
  for (const { id } of PRESETS) {
    const [worked] = workedCases(id);
    await openCase(site, worked);
    // The page shows one of a text's cases at a time.
    expect(worked.output.startsWith(await site.get("output")), id).toBe(true);
    await playExamples(site, id, (name) => !["sample", "largest"].includes(name));
  }
});

test("keys and buttons step by event, visit and level", async ({ site, page }) => {
  const after = async (key) => page.keyboard.press(key).then(() => site.get("step"));
  expect([
    await after("ArrowRight"),
    await after("End"),
    await after("ArrowLeft"),
    await after("Home"),
  ]).toEqual([1, 100, 99, 0]);
  for (const [unit, steps] of [
    ["visit", [2, 6, 10, 6]],
    ["level", [2, 6, 18, 6]],
  ]) {
    await site.seek(0);
    await page.getByLabel("Step by").selectOption(unit);
    for (const [index, step] of steps.entries()) {
      await site.button(index < 3 ? "Step forward" : "Step back").click();
      expect(await site.get("step")).toBe(step);
    }
  }
});

test("Space plays to the end at the chosen speed, and pauses", async ({ site, page }) => {
  await page.keyboard.press("Space");
  await expect(site.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(site.button("Play")).toBeVisible();
  await page.getByLabel("Speed").selectOption("30");
  await site.button("Play").click();
  await expect.poll(() => site.get("step")).toBe(100);
  await expect(site.button("Play")).toBeVisible();
});

test("the largest maze scrubs, and its text is whole though the box shows a page", {
  tag: "@full",
}, async ({ site, page }) => {
  await site.example("wall-break-k", "largest");
  await site.set("until", "empty");
  const length = await site.get("length");
  expect(length).toBeGreaterThan(50e6);
  const { x, y, width } = await page.getByLabel("Timeline").boundingBox();
  await page.mouse.click(x + width / 2, y + 28);
  expect(Math.abs((await site.get("step")) / length - 0.5)).toBeLessThan(0.01);

  expect((await site.input.inputValue()).length).toBeLessThan(30_000);
  await site.input.focus();
  await site.input.evaluate((box) => box.setSelectionRange(10, 12));
  await page.keyboard.type("0");
  await site.ready();
  expect(await site.player.getAttribute("input")).toMatch(/^1000 1000 0\n([01]{1000}\n){1000}$/);
});

test("bad input names its cause, and keeps the text and the picture", async ({ site }) => {
  await site.seek(9);
  await site.input.fill("5 100001");
  await expect(site.message).toContainText("100000");
  await expect(site.input).toHaveValue("5 100001");
  expect(await site.get("step")).toBe(9);
  await site.input.fill("5 <b>");
  await expect(site.message.locator("b")).toHaveCount(0);
});

test("the last answer is hidden while the input has an error", async ({ site }) => {
  const answer = site.player.locator(".answer strong");
  await site.seek(1e9);
  await site.input.fill("5 x");
  await expect(answer).toBeHidden();
  await site.input.fill("5 17");
  await expect(answer).toBeVisible();
});

test("a link's range is named and can be dropped, and a bad setting blocks only its problems", async ({
  site,
  page,
  origin,
}) => {
  await page.goto(`${origin}#problem=12851&input=5+17&from=10&to=20&step=12&breaks=x`);
  await expect(site.message).toHaveText("This link shows only steps 10 to 20.Show everything");
  await expect.poll(() => site.get("step")).toBe(12);
  await site.button("Show everything").click();
  await expect(site.message).toBeEmpty();
  expect(await site.get("step")).toBe(12);
  await page.keyboard.press("End");
  await expect.poll(() => site.get("step")).toBe(100);
  await expect(page).not.toHaveURL(/from=/);
  await site.choose("wall-break-k");
  await expect(site.message).toContainText("breaks");
  await site.choose("wall-break");
  await expect(site.message).toBeEmpty();
});

test("the mouse pans and zooms, and Fit undoes both", async ({ site, page }) => {
  const { x, y } = await site.canvas.boundingBox();
  const pictures = [await site.picture()];
  await page.mouse.move(x + 400, y + 200);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  pictures.push(await site.picture());
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 200, { steps: 3 });
  await page.mouse.up();
  pictures.push(await site.picture());
  expect(new Set(pictures).size).toBe(3);
  await site.button("Fit").click();
  expect(await site.picture()).toBe(pictures[0]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("two fingers zoom", async ({ site, page }) => {
    const [before, { y }] = [await site.picture(), await site.canvas.boundingBox()];
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: y + 90, id })),
      });
    await touch("touchStart", 150, 210);
    for (const spread of [20, 40, 60]) await touch("touchMove", 150 - spread, 210 + spread);
    await touch("touchEnd");
    expect(await site.picture()).not.toBe(before);
  });
});

test("the site works from a file", async ({ page }) => {
  await page.goto(pathToFileURL(`${dist}/index.html`).href);
  const site = new Site(page);
  await site.choose("stones");
  expect(await site.get("output")).toBe("1\n");
});

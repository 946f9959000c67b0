import { Playback } from "../../www/player/playback.js";
import { Presentations } from "../../www/player/presentation.js";
import { activityOfLink, modeOf } from "../../www/site/activity.js";
import { expect, Site, test } from "../browser/fixtures.js";

const ordersOf = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) =>
        ordersOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
      );

test("undoing presentations in any order leaves exactly the rest", () => {
  const all = [
    { range: { from: 0, to: 5 }, mask: { caption: "first" }, guided: true },
    { range: { from: 3, to: 3 }, speed: 9, marks: [[4]] },
    { mask: undefined, speed: 2, projected: true },
    { mask: { caption: "last" }, marks: [] },
  ];
  const open = (list) => {
    const presentations = new Presentations(() => {});
    const playback = new Playback(
      () => {},
      () => presentations.combined,
    );
    playback.setRange(1, 70);
    playback.chosenSpeed = 30;
    return {
      undoers: new Map(list.map((each) => [each, presentations.add(each)])),
      state: () => [presentations.combined, playback.from, playback.to, playback.speed],
    };
  };
  expect(open(all.slice(0, 3)).state()).toEqual([
    { ...all[0], ...all[1], speed: 2, projected: true },
    3,
    3,
    2,
  ]);
  for (const order of ordersOf(all)) {
    const { undoers, state } = open(all);
    let rest = all;
    for (const undone of order) {
      // A second call must not undo anything else.
      for (const _ of [1, 2]) undoers.get(undone)();
      rest = rest.filter((each) => each !== undone);
      expect(state()).toEqual(open(rest).state());
    }
    expect(state()).toEqual([{}, 1, 70, 30]);
  }
});

test("a link's mode names an activity and a display, and is written back the same", () => {
  for (const [mode, lesson, kind, display] of [
    ["", null, "explore", "page"],
    ["embed", null, "explore", "embed"],
    ["present", null, "explore", "projector"],
    ["predict", null, "predict", "page"],
    ["author", null, "author", "page"],
    ["", "stones", "lesson", "page"],
    ["embed", "stones", "lesson", "embed"],
    ["present", "stones", "lesson", "projector"],
    ["author", "stones", "lesson", "page"],
  ]) {
    const opened = activityOfLink({ mode, lesson, stop: 2 });
    expect(opened).toMatchObject({ activity: { kind }, display });
    expect(modeOf(opened.activity, opened.display)).toBe(mode);
  }
});

/** Everything that a presentation can change, as the user would find it at one step. */
async function appearance(site, step) {
  await site.ready();
  await site.canvas.press("Home");
  const first = await site.get("step");
  await site.canvas.press("End");
  const last = await site.get("step");
  await site.seek(step);
  await site.canvas.press("0");
  const picture = await site.picture();
  const styles = await site.player.locator(".player").evaluate((root) => ({
    classes: [...root.classList].sort(),
    player: root.style.cssText,
    body: document.body.style.cssText,
    menus: [...root.querySelectorAll(".controls select")].map(({ value }) => value),
    tabs: [...root.querySelectorAll("[aria-selected=true]")].map(({ id }) => id),
  }));
  return { first, last, picture, search: await site.search(), ...styles };
}

test("every activity leaves the player as it found it", { tag: "@full" }, async ({
  site,
  page,
}) => {
  await site.choose("wall-break");
  await page.getByLabel("Speed").selectOption("8");
  const before = await appearance(site, 9);
  const start = async (name) => {
    await site.button("Lessons").click();
    await page.getByRole("button", { name }).click();
  };
  const activities = {
    async editor() {
      await site.button("Edit").click();
      await site.canvas.press("ArrowDown");
      await expect(page.locator(".player")).toHaveClass(/editing/);
      await site.button("Edit").click();
    },
    async quiz() {
      await start("Predict The search");
      await expect(page.locator(".player")).toHaveClass(/masked/);
      await page.click("#choice-1");
      await site.button("Stop predicting").click();
    },
    async projector() {
      await start("Projector Full screen");
      await page.keyboard.press(".");
      await expect(page.locator(".player")).toHaveClass(/masked/);
      await site.button("Leave the projector").click();
    },
    async lesson() {
      await start("Why the first arrival");
      await site.button("Next").click();
      await expect(page.locator(".player")).toHaveClass(/masked/);
      await site.button("Leave the lesson").click();
    },
  };
  for (const [name, visit] of Object.entries(activities)) {
    await visit();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
    expect(await appearance(site, 9), name).toEqual(before);
  }

  // No tool or quiz is left to take a tap.
  await site.choose("grid-zero-one", "3 3\n000\n000\n000");
  await site.picture();
  await site.canvas.click();
  await expect(page.locator(".why .heading")).toBeVisible();
});

test("the projector and a lesson under it end in either order", async ({ page, origin }) => {
  const site = new Site(page);
  const root = page.locator(".player");
  await page.goto(`${origin}#lesson=line-path&stop=2`);
  await expect.poll(() => site.get("step")).toBe(5);
  const asking = await appearance(site, 5);
  expect(asking).toMatchObject({ last: 5, classes: ["guided", "masked", "player"] });

  await page.goto(`${origin}#lesson=line-path&stop=2&mode=present`);
  await expect(root).toHaveClass(/projected/);
  await site.button("Leave the projector").click();
  expect(await appearance(site, 5)).toEqual(asking);

  await page.goto(`${origin}#lesson=line-path&stop=2&mode=present`);
  await expect(root).toHaveClass(/projected/);
  await page.goto(`${origin}#problem=12851&input=5+17&mode=present`);
  await expect(root).toHaveClass("player projected");
  await site.ready();
  await site.canvas.press("End");
  expect(await site.get("step")).toBe(100);
});

test("a lesson's end leads to the input that is on screen", async ({ page, origin }) => {
  const site = new Site(page);
  for (const id of ["line-count", "wall-break"]) {
    await page.goto(`${origin}#lesson=${id}&stop=99`);
    await expect(page.locator(".onward")).toBeVisible();
    const { input } = await site.search();
    await site.button("Explore this input freely").click();
    await expect(site.input).toHaveValue(input);
    expect(await site.search()).toMatchObject({ problem: id, variant: "", compare: "" });
  }
});

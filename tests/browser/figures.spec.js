// The player around the picture: a bare figure, a page's colours, the queue's fold, and small boxes.
import { PROBLEMS } from "../../www/catalogue.js";
import { violations } from "./axe.js";
import { expect, Site } from "./fixtures.js";
import { outputOf, test } from "./host.js";

/** Whether a canvas has a pixel of exactly this colour. */
const hasColour = (canvas, colour) =>
  canvas.evaluate((element, [red, green, blue]) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    return new Uint32Array(data.buffer).includes(
      (red | (green << 8) | (blue << 16) | (255 << 24)) >>> 0,
    );
  }, colour);

/** The words on screen that are under 12 px, in the page and in its players. */
const smallWords = (page) =>
  page.locator("body *:visible").evaluateAll((all) =>
    all
      .filter((element) => [...element.childNodes].some(({ data }) => data?.trim()))
      .filter((element) => Number.parseFloat(getComputedStyle(element).fontSize) < 12)
      .map(({ textContent }) => textContent),
  );

test("a bare figure is its picture and one button, in the page's colours and font", async ({
  page,
  host,
}) => {
  const player = await host(`SCRIPT<bfscope-player bare problem="maze" step="20"
    style="width:500px;height:300px;--bfscope-current:hsl(0 100% 40%);--bfscope-font:serif">
    Here is a maze.<br>S..<br>.#.<br>...<br>..E</bfscope-player>`);
  const canvas = player.locator("canvas");
  await outputOf(player);
  const [picture, play] = [await canvas.boundingBox(), await player.locator(".play").boundingBox()];
  expect([picture.width, picture.height + play.height]).toEqual([500, 300]);
  expect(play.y).toBe(picture.y + picture.height);
  await expect(player.getByRole("button")).toHaveAccessibleName("Play");
  await expect(player.locator(".main")).toHaveText("", { useInnerText: true });
  await expect.poll(() => hasColour(canvas, [204, 0, 0])).toBe(true);
  expect(await canvas.evaluate((element) => element.getContext("2d").font)).toMatch(/ serif$/);

  // A page that switches to its own dark theme changes no attribute of the figure's.
  await page.addStyleTag({
    content: `body { --bfscope-background: #111; --bfscope-queued: #0af }
      bfscope-player::part(caption) { font-style: italic }`,
  });
  await expect(player.locator(".player")).toHaveAttribute("data-theme", "dark");
  await expect.poll(() => hasColour(canvas, [0, 170, 255])).toBe(true);

  await player.evaluate((element) =>
    Object.assign(element, { caption: "<b>A</b>", panels: "none" }),
  );
  await expect(player.locator(".caption")).toHaveText("<b>A</b>");
  await expect(player.locator(".caption")).toHaveCSS("font-style", "italic");
  await expect(player.getByRole("button")).toHaveCount(0);
  await player.evaluate((element) => element.removeAttribute("caption"));
  await expect.poll(() => canvas.boundingBox()).toEqual(await player.boundingBox());
  await player.evaluate((element) => Object.assign(element, { unit: "level", step: 2 }));
  await canvas.press("ArrowRight");
  await canvas.press("ArrowRight");
  expect(await player.evaluate(({ event }) => event)).toMatchObject({ kind: "visit", value: 2 });
});

test("a fold opens a page at a time, and never holds the selected state", async ({
  site,
  page,
}) => {
  await site.choose("line-zero-one", "5 17");
  await site.seek(400);
  const [row, sheet] = [page.locator(".queue > ol"), page.locator(".unfolded")];
  await row.getByRole("button").press("Enter");
  await expect(sheet.getByRole("status")).toHaveText("1–60 of 171");
  expect(await violations(page)).toEqual([]);
  await site.button("Last page").click();
  await expect(sheet.locator("li")).toHaveCount(51);
  await expect(sheet.locator("li").last()).toHaveText(await row.locator("li").last().innerText());
  await page.keyboard.press("Escape");
  await expect(sheet).toBeHidden();
  await expect(row.getByRole("button")).toBeFocused();

  // 39 is being visited, and 33 waits far from either end.
  await expect(row).not.toContainText("33 · t2");
  await site.canvas.press("s");
  for (let moves = 0; moves < 6; moves++) await site.canvas.press("Shift+ArrowLeft");
  await expect(row.locator(".ringed")).toHaveText("33 · t2");
  const sizes = (await row.locator("li").allInnerTexts()).map((text) => Number(text) || 1);
  expect(sizes.reduce((sum, size) => sum + size)).toBe(171);
});

test("in a column, the code and both compared searches can be read", async ({
  page,
  host,
  origin,
}) => {
  const frame = (width, link) =>
    `<iframe width="${width}" height="520" src="${origin}#mode=embed&problem=maze&step=40&${link}"></iframe>`;
  const withCode = "panels=controls+queue+narration+code";
  await page.setViewportSize({ width: 1500, height: 600 });
  await host(frame(640, withCode) + frame(375, withCode) + frame(375, "compare=depth-first"));
  const [wide, narrow, compared] = [0, 1, 2].map((at) =>
    page.locator("iframe").nth(at).contentFrame(),
  );
  for (const figure of [wide, narrow]) {
    for (const selector of [".listing [aria-current]", ".stage", ".play"])
      await expect(figure.locator(selector)).toBeInViewport({ ratio: 0.9 });
    expect((await figure.locator(".stage").boundingBox()).height).toBeGreaterThan(130);
  }
  for (const [name, shown] of [
    ["Breadth first", ".search:not(.rival)"],
    ["Depth first", ".rival"],
  ]) {
    await compared.getByRole("button", { name, exact: true }).click();
    await expect(compared.locator(".stage:visible")).toHaveCount(1);
    await expect(compared.locator(`${shown} .stage`)).toBeVisible();
    await expect(compared.locator(".narration")).toContainText(`${name} · `);
    expect((await compared.locator(".stage:visible").boundingBox()).height).toBeGreaterThan(200);
  }
  await page
    .locator("iframe")
    .first()
    .evaluate((frame) => frame.setAttribute("width", 375));
  await expect(wide.locator(".side")).toHaveCSS("border-left-width", "0px");
  await expect(wide.locator(".listing [aria-current]")).toBeInViewport({ ratio: 0.9 });
});

test("a narrow queue keeps what has just been queued out of its fold", async ({ host }) => {
  const player = await host(
    `SCRIPT<bfscope-player problem="13549" step="900" style="width:340px">`,
  );
  await expect(player.locator(".queue .new")).toContainText("81951");
});

test.describe("on a phone held sideways", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 667, height: 331 } });

  test("the picture, its sentence and Play are on the first screen", async ({ site, page }) => {
    for (const [width, height] of [
      [667, 331],
      [568, 320],
      [844, 340],
      [932, 400],
    ]) {
      await page.setViewportSize({ width, height });
      for (const selector of [".stage", ".narration p", ".play"])
        await expect(page.locator(selector), `${width}`).toBeInViewport({ ratio: 0.99 });
      expect((await site.canvas.boundingBox()).height).toBeGreaterThan(width < 900 ? 250 : 130);
    }
  });
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

  test("the picture keeps its room when the options and every control are open", async ({
    site,
  }) => {
    await site.choose("escape");
    for (const name of ["Options", "More", "More controls"]) await site.button(name).click();
    expect((await site.canvas.boundingBox()).height).toBeGreaterThanOrEqual(170);
  });

  test("every problem has its picture, its sentence and Play on the first screen", {
    tag: "@full",
  }, async ({ site, page }) => {
    for (const { id } of PROBLEMS) {
      await site.pick(id);
      await site.ready();
      for (const selector of [".stage", ".narration p", ".play"])
        await expect(page.locator(selector), id).toBeInViewport({ ratio: 1 });
      expect((await site.canvas.boundingBox()).height, id).toBeGreaterThan(190);
    }
    for (const name of ["More", "More controls"]) await site.button(name).click();
    await expect(page.getByLabel("Speed")).toBeVisible();
    expect(await smallWords(page)).toEqual([]);
    expect(await violations(page)).toEqual([]);
  });
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a first visit plays by itself and saves nothing, and a link's step stays", async ({
    page,
    origin,
  }) => {
    const site = new Site(page);
    await page.goto(origin);
    const entries = await page.evaluate(() => history.length);
    await expect.poll(() => site.get("step")).toBeGreaterThan(1);
    expect(await page.evaluate(() => [history.length, localStorage.length])).toEqual([entries, 0]);
    expect(page.url()).not.toContain("step=");

    await page.goto("about:blank");
    await page.goto(`${origin}#problem=maze&step=0`);
    await site.ready();
    await site.picture();
    await expect(site.button("Play")).toBeVisible();
  });
});

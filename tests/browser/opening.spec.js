// A first visit's picture needs only main.js and the engine's script.
import { expect, Site, test } from "./fixtures.js";

test.use({ locale: "ko" });

/** Opens the site without its later scripts. Returns a function that lets them through. */
async function openHalf(page, url) {
  const held = [];
  await page.route(/\/(figure|site)-\w+\.js$/, (route) => void held.push(route), { times: 2 });
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "domcontentloaded" });
  await expect.poll(() => held.length).toBe(2);
  return async () => {
    for (const route of held) await route.continue();
    await expect(page.locator("#input")).toBeVisible();
    await new Site(page).ready();
  };
}

test("the first picture is drawn before the rest arrives, and then stays in place", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.addInitScript(() => location.hostname && localStorage.clear());
  for (const width of [1440, 640, 390]) {
    await page.setViewportSize({ width, height: 844 });
    const finish = await openHalf(page, origin);
    await site.ready();
    const seen = async () => [
      await site.canvas.boundingBox(),
      await site.get("output"),
      await page.getAttribute("html", "lang"),
    ];
    await expect(site.canvas).toBeVisible();
    const early = await seen();
    await finish();
    expect(await seen(), `at ${width} px`).toEqual(early);
    await expect(page.locator(".listing")).toContainText("queue");
  }
});

test("the sample is not shown in place of a link or of saved work", async ({ page, origin }) => {
  const site = new Site(page);
  for (const url of [`${origin}#problem=12851&input=1+7`, origin]) {
    const finish = await openHalf(page, url);
    await expect(site.canvas).toHaveCount(0);
    await finish();
    await site.input.fill("3 11");
    await expect.poll(() => site.saved("line-count")).toBe("3 11");
  }
});

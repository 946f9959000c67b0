// A bug is reported as one, in the console and on the page, and never as a lack of something.
import { pathToFileURL } from "node:url";
import { dist, expect, Site } from "./fixtures.js";
import { outputOf, test } from "./host.js";

const UNEXPECTED = { en: "unexpected error", ko: "예상하지 못한 오류" };

/** Makes a method of the browser's throw while `window.broken` is set. */
function sabotage({ owner, method, type = "TypeError", broken = true }) {
  const find = (path) => path.split(".").reduce((object, name) => object[name], window);
  const [holder, original] = [find(owner), find(owner)[method]];
  Object.assign(window, { broken });
  holder[method] = function (...args) {
    if (window.broken) throw new (find(type))("planted");
    return original.apply(this, args);
  };
}

const DRAWING = { owner: "CanvasRenderingContext2D.prototype", method: "clearRect" };
const READING = { owner: "TextEncoder.prototype", method: "encodeInto" };
const setBroken = (page, broken) =>
  page.evaluate((is) => Reflect.set(window, "broken", is), broken);

async function takePlanted(exceptions) {
  await expect.poll(() => exceptions.length).toBeGreaterThan(0);
  for (const stack of exceptions.splice(0)) expect(stack).toContain("planted");
}

for (const [when, lang, plan] of [
  ["unpacking the engine", "ko", { owner: "Response.prototype", method: "arrayBuffer" }],
  ["recording", "en", READING],
  ["a trap with memory to spare", "en", { ...READING, type: "WebAssembly.RuntimeError" }],
  ["drawing", "ko", DRAWING],
]) {
  test(`the element reports an exception from ${when}`, async ({ page, host, exceptions }) => {
    await page.addInitScript(sabotage, plan);
    const player = await host(`SCRIPT<bfscope-player lang="${lang}"></bfscope-player>`);
    expect(await outputOf(player)).toBe("unexpected");
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${UNEXPECTED[lang]}.*planted`));
    await takePlanted(exceptions);
    await setBroken(page, false);
    await player.evaluate((element) => element.setAttribute("input", "1 3"));
    expect(await outputOf(player)).toBe("2\n2\n");
  });
}

test("a later frame's exception rejects its seek, and the site shows it once", async ({
  page,
  site,
  exceptions,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.evaluate(sabotage, { ...DRAWING, broken: false });
  const seen = await site.player.evaluate(async (player) => {
    const heard = new Promise((resolve) => player.addEventListener("bfscope-error", resolve));
    window.broken = true;
    const error = await player.seek(5).catch((reason) => reason);
    return [error.code, error.cause.message, (await heard).detail === error];
  });
  expect(seen).toEqual(["unexpected", "planted", true]);
  await expect(page.getByText(UNEXPECTED.en)).toBeInViewport({ ratio: 0.9 });
  await takePlanted(exceptions);
});

test("the site reports its own exceptions, served or from a file", async ({
  page,
  origin,
  exceptions,
}) => {
  const site = new Site(page);
  await page.addInitScript(sabotage, { ...READING, broken: false });
  await page.addInitScript(sabotage, {
    owner: "HTMLDialogElement.prototype",
    method: "showModal",
    broken: false,
  });
  const banner = page.locator(".exception");
  for (const [address, lang] of [
    [origin, "en"],
    [`${pathToFileURL(dist)}/index.html`, "ko"],
  ]) {
    await page.goto(`${address}#lang=${lang}`);
    await site.ready();
    await setBroken(page, true);
    // The first is thrown by a listener, and the second in a promise.
    for (const act of [() => site.canvas.press("?"), () => site.input.fill("3 11")]) {
      await act();
      await expect(banner).toContainText(UNEXPECTED[lang]);
      await takePlanted(exceptions);
      await banner.getByRole("button").click();
      await expect(banner).toHaveCount(0);
    }
  }
});

test("an exception that a test does not expect fails it", async ({ page, host, exceptions }) => {
  await page.addInitScript(sabotage, DRAWING);
  await outputOf(await host("SCRIPT<bfscope-player></bfscope-player>"));
  await expect.poll(() => exceptions.length).toBe(1);
  // Only the fixture's own check is left to fail.
  test.fail();
});

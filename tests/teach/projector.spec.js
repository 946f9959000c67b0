import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import { readLessons } from "../../scripts/problems.js";
import { expect, Site, test } from "../browser/fixtures.js";

const overflowOf = (page) =>
  page.locator(".card-body").evaluate((box) => box.scrollHeight - box.clientHeight);

/** What a phone would read from a screenshot of the code. */
async function scan(page) {
  const picture = (await page.locator("#qr .code").screenshot()).toString("base64");
  const { data, side } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const context = new OffscreenCanvas(300, 300).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 300, 300);
    return { data: [...context.getImageData(0, 0, 300, 300).data], side: 300 };
  }, picture);
  return jsQR(Uint8ClampedArray.from(data), side, side)?.data;
}

test("a clicker steps, asks the class, and then shows the answer", async ({ site, page }) => {
  await site.seek(4);
  await site.button("Lessons").click();
  await page.getByRole("button", { name: "Projector Full screen" }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  for (const key of ["PageDown", "PageDown", "PageUp", "."]) await page.keyboard.press(key);
  expect(await site.get("step")).toBe(5);
  const caption = () =>
    page.locator(".narration").evaluate((box) => getComputedStyle(box, "::before").content);
  expect(await caption()).toBe('"Which state is taken next?"');
  await expect(page.locator(".queue li:visible")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".narration p")).toBeVisible();
  await expect(page.locator(".narration p")).toContainText("4, reached at time 1");
  await site.button("Leave the projector").click();
  await expect(page.locator(".transport")).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  expect(await site.get("step")).toBe(6);
});

test("the QR code scans to the current link, or says why there is none", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}#problem=12851&input=1+7&step=12&mode=present`);
  await new Site(page).ready();
  await page.keyboard.press("q");
  await expect(page.locator("#qr")).toContainText("phones cannot reach this address");
  await expect(page.locator("#qr .code")).toHaveCount(0);
  await page.fill("#share-address", "example.com/bfs");
  expect(await scan(page)).toBe("https://example.com/bfs/#problem=12851&input=1+7&step=12&lang=en");
  await page.keyboard.press("PageDown");
  await expect(page.locator("#qr")).toHaveCount(0);

  const input = `80 80\n${`${"01".repeat(39)}00\n`.repeat(80)}`;
  await page.goto(`${origin}#${new URLSearchParams({ problem: 2206, input, mode: "present" })}`);
  await expect(new Site(page).player).toHaveAttribute("input", /^80 80/);
  await page.keyboard.press("q");
  await expect(page.locator("#qr")).toContainText("cannot be read across a room");
});

for (const [width, height, lang] of [
  [1024, 768, "en"],
  [1024, 768, "ko"],
  [1920, 1080, "en"],
  [1920, 1080, "ko"],
]) {
  test(`every lesson fits ${width}x${height} in ${lang}, in large sharp type`, {
    tag: "@full",
  }, async ({ page, origin }) => {
    await page.setViewportSize({ width, height });
    const body = page.locator(".card-body");
    for (const id of Object.keys(readLessons())) {
      await page.goto(`${origin}#lesson=${id}&mode=present&lang=${lang}`);
      await expect(page.locator("#projector .counter")).toContainText("1 / ");
      while (!(await page.locator(".onward").count())) {
        await expect.poll(() => overflowOf(page), await body.textContent()).toBe(0);
        // No built-in stop is so long that its type is made smaller.
        await expect(body).toHaveCSS("font-size", "15px");
        await page.keyboard.press("PageDown");
      }
    }
    const { canvas, ready, picture } = new Site(page);
    await ready().then(picture);
    const [pixels, shown, laidOut] = await canvas.evaluate((box) => [
      box.width,
      box.getBoundingClientRect().width,
      box.clientWidth,
    ]);
    expect(pixels / shown).toBeCloseTo(1, 1);
    expect((15 * shown) / laidOut).toBeGreaterThan(height / 36);
  });
}

test("any clicker turns a lesson, asks the class, and closes the QR code", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  const [counter, verdict] = [page.locator("#projector .counter"), page.locator(".verdict")];
  await page.goto(`${origin}#lesson=line-count&mode=present`);
  await expect(counter).toHaveText("1 / 6");
  await expect.poll(() => site.get("step")).toBe(5);
  await page.keyboard.press("h");
  await expect(page.locator("#lesson")).toContainText("Which state is taken next?");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => site.get("step")).toBe(6);
  await expect(page.locator("#lesson .note")).toBeVisible();
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(() => site.get("step")).toBe(7);
  for (const [forwards, backwards] of [
    ["ArrowRight", "ArrowLeft"],
    ["ArrowDown", "ArrowUp"],
  ]) {
    await page.keyboard.press(forwards);
    await expect(counter).toHaveText("2 / 6");
    await page.keyboard.press("h");
    await expect(verdict).toBeVisible();
    await page.keyboard.press("h");
    await expect(verdict).toHaveCount(0);
    await page.keyboard.press(backwards);
    await expect(counter).toHaveText("1 / 6");
  }

  await page.keyboard.press("q");
  await expect(page.locator("#qr")).toBeVisible();
  await page.evaluate(() =>
    addEventListener("keydown", (event) => {
      window.reloads = !event.defaultPrevented;
    }),
  );
  await page.keyboard.press("F5");
  expect(await page.evaluate(() => window.reloads)).toBe(false);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#qr")).toHaveCount(0);
  await expect(counter).toHaveText("1 / 6");
});

test("four choices of two lines fit 1024x768, asked and answered", async ({ page, origin }) => {
  const choice = "It is the first that was queued at the lowest time of all";
  const stop = {
    search: { problem: "12851", input: "5 17" },
    at: 5,
    note: "The queue holds everything that can be reached in one second, in the order of arrival.",
    watch: "The two ends of the queue, and the time under each of the positions",
    question: {
      ask: "Why is 4 the next state to be taken from the queue?",
      choices: [1, 2, 3, 4].map((number) => `${choice} (${number})`),
      answer: 3,
      why: "A queue gives its states back in the order in which it got them.",
    },
  };
  const file = JSON.stringify({ format: "bfscope-lesson", version: 1, stops: [stop] });
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`${origin}#lesson=1.${deflateSync(file).toString("base64url")}&mode=present`);
  for (const last of ["#choice-4", ".verdict"]) {
    await expect(page.locator(last)).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => overflowOf(page)).toBe(0);
    await page.keyboard.press("PageDown");
  }
});

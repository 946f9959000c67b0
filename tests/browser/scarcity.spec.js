// Without memory or without wasm, the user is told, and keeps their input.
import { chromium } from "@playwright/test";
import { expect, Site, test } from "./fixtures.js";

const MAZE = `1000 1000 10\n${`${"0".repeat(1000)}\n`.repeat(1000)}`;
const PAGES_PER_MIB = 16;

// Too little to read the text; to reserve the trace; and for the stack that grows after that.
for (const [mebibytes, problem, input] of [
  [12, "wall-break-k", MAZE],
  [64, "wall-break-k", MAZE],
  [52, "stones", "498 499 500"],
]) {
  test(`${problem} in ${mebibytes} MiB`, async ({ origin, launchOptions }) => {
    const args = [`--js-flags=--wasm-max-mem-pages=${mebibytes * PAGES_PER_MIB}`];
    const browser = await chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage();
    const [site, errors] = [new Site(page), []];
    page.on("pageerror", (error) => errors.push(error.stack));
    await page.goto(`${origin}#problem=${problem}&until=empty`);
    await site.ready();
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, input);
    await expect(page.getByText("not enough memory").filter({ visible: true })).toHaveCount(1);
    const saved = () =>
      page.evaluate(
        (key) => JSON.parse(localStorage[key] ?? "{}").text?.length,
        `bfscope:1:input:${problem}`,
      );
    await expect.poll(saved).toBe(input.length);
    await expect(site.input).toHaveValue(new RegExp(`^${input.slice(0, 11)}`));
    await site.choose("stones", "1 1 4");
    expect([await site.get("output"), errors]).toEqual(["1\n", []]);
    await browser.close();
  });
}

for (const [name, sabotage] of Object.entries({
  missing: () => delete globalThis.WebAssembly,
  blocked: () =>
    Object.assign(WebAssembly, {
      instantiate: () => Promise.reject(new WebAssembly.CompileError()),
    }),
})) {
  test(`wasm is ${name}`, async ({ page, origin }) => {
    await page.addInitScript(sabotage);
    await page.goto(origin);
    const site = new Site(page);
    await site.input.fill("3 11");
    await expect(site.message).toContainText("WebAssembly could not start");
    await page.reload();
    await expect(site.input).toHaveValue("3 11");
    await site.button("Lessons").click();
    await page.getByRole("button", { name: "Worksheets" }).click();
    await expect(page.locator("#worksheets")).toContainText("WebAssembly could not start");
    await page.goto(`${origin}#lesson=stones`);
    await expect(page.locator(".error")).toContainText("WebAssembly could not start");
  });
}

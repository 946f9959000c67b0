import { cases, expect, Site, test } from "./fixtures.js";

test("every collected text, pasted anywhere, runs or is refused", { tag: "@full" }, async ({
  site,
}) => {
  for (const { problem, text, output, error, name } of cases("pasted")) {
    await site.pick(problem);
    await site.hand("paste", text);
    await site.ready();
    if (!output && !/\d|[#.]{2}/.test(text)) {
      await expect(site.message, name).toContainText("Your input is unchanged");
      continue;
    }
    if (output) expect(await site.get("output"), name).toBe(output);
    await expect(site.input, name).toHaveAttribute("aria-invalid", String(!output));
    if (error?.line) await expect(site.message).toContainText(`line ${error.line},`);
  }
});

test("a dropped file may be UTF-16, or have a legacy Korean heading", async ({ site }) => {
  await site.hand("drop", [...Buffer.from("\ufeff1 3\r\n", "utf16le")]);
  await expect(site.input).toHaveValue("1 3\n");
  await site.hand("drop", [0xc0, 0xd4, 0xb7, 0xc2, ...Buffer.from(" 1\n4 6")]);
  await expect(site.input).toHaveValue(/ 1\n4 6$/);
  await site.ready();
  expect(await site.get("output")).toBe("2\n2\n");
});

test("an error points at its place, deep in a long text too", async ({ site, page }) => {
  await site.choose("wall-break");
  const rows = Array.from(
    { length: 1000 },
    (_, row) => "0".repeat(500) + (row === 700 ? "7" : "0") + "0".repeat(499),
  );
  await site.hand("paste", `1000 1000\n${rows.join("\n")}`);
  await expect(site.message).toContainText("line 702, column 501");
  expect(await site.get("output")).toBe("15\n");
  await page.click("#language");
  await expect(site.message).toContainText("702번째 줄 501번째 글자");
  await site.button("위치 보기").click();
  expect(
    await site.input.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe("7");
  await page.keyboard.type("1");
  await site.ready();
  expect(await site.get("output")).toBe("1999\n");
});

test("another problem's input offers to switch, and this one keeps its own", async ({
  site,
  page,
}) => {
  await site.hand("paste", "1 1 4");
  await page.getByRole("button", { name: /Open it in 12886/ }).click();
  await site.ready();
  expect([await site.input.inputValue(), await site.get("output")]).toEqual(["1 1 4", "1\n"]);
  await site.choose("line-count");
  await expect(site.input).toHaveValue("5 17");
});

test("any of several cases can be picked, and its answer is checked", async ({ site, page }) => {
  await site.choose("line-path", "5 17\n4\n5 10 9 18 17\n\n4 7\n3\n4 3 6 7");
  await expect(site.message).toContainText("✓");
  await page.selectOption("#case", "1");
  await expect(site.message).toContainText("does not match");
  expect(await site.get("output")).toBe("2\n4 8 7\n");
});

test("inputs outlast a switch, a reload, Back and a new tab", async ({
  site,
  page,
  context,
  origin,
}) => {
  await site.choose("line-count", "1 7 // mine");
  await site.choose("stones", "1 2 oops");
  await page.reload();
  await expect(site.input).toHaveValue("1 2 oops");
  await page.goBack();
  await expect(page.locator("#problem")).toHaveAttribute("value", "line-count");
  await expect(site.input).toHaveValue("1 7 // mine");

  const other = new Site(await context.newPage());
  await other.page.goto(`${origin}#problem=12851&input=2+9`);
  await expect(other.input).toHaveValue("2 9");
  await other.page.goto("about:blank");
  await other.page.goto(`${origin}#problem=12851`);
  await expect(other.input).toHaveValue("1 7 // mine");
});

test("Back returns from an example to what was typed", async ({ site, page }) => {
  await site.choose("wall-break", "1 3\n010");
  await site.example("wall-break", "corridors");
  await page.reload();
  await page.goBack();
  await expect(site.input).toHaveValue("1 3\n010");
});

for (const [name, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => new URL("") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => new URL("") }),
})) {
  test(`the page works, and says so, when storage is ${name}`, async ({ page, origin }) => {
    await page.addInitScript(sabotage);
    await page.goto(origin);
    const site = new Site(page);
    await site.choose("stones", "1 1 4");
    await expect(site.message).toContainText("would not store");
    await page.reload();
    await expect(site.input).toHaveValue("1 1 4");
  });
}

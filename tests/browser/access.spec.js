import axe from "axe-core";
import { violations } from "./axe.js";
import { expect, Site, test } from "./fixtures.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, {
    tag: "@full",
  }, async ({ site, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const [problem, tabs] of [
      ["line-count", ["Problem", "Code"]],
      ["line-path", ["Jump to", "Arrays"]],
      ["wall-break", ["Why", "Arrays"]],
      ["stones", ["Why", "Code"]],
    ]) {
      await site.choose(problem);
      await site.seek(problem === "stones" ? 9 : 67);
      await site.canvas.press("s");
      for (const name of tabs) await page.getByRole("tab", { name }).click();
      expect(await violations(page)).toEqual([]);
    }
    await site.button("Edit").click();
    for (const opener of ["#open-generator", "#open-share", "#open-doctor"]) {
      await page.click(opener);
      await expect(page.locator("dialog:not(#loading), .popover:not([hidden])")).toBeVisible();
      expect(await violations(page), opener).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await site.button("Edit").click();
    await site.listMistakes();
    await site.button("Compare").first().click();
    await expect(page.locator(".rival strong")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await site.input.fill("1 2");
    await page.click("#open-settings");
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await site.canvas.press("?");
    await expect(page.getByRole("dialog")).toContainText("Play or pause");
    expect(await violations(page)).toEqual([]);
  });
}

for (const theme of ["light", "dark"]) {
  test(`each kind of marked line can be read in the ${theme} theme`, { tag: "@full" }, async ({
    page,
    origin,
  }) => {
    const read = new Set();
    for (const search of [
      "problem=line-zero-one&input=1+5&variant=walk-first",
      "problem=stones&input=1+1+4&compare=seen-per-pile",
      "problem=stones&input=1+1+4&variant=seen-per-pile",
    ]) {
      await page.goto("about:blank");
      await page.goto(`${origin}#${search}&theme=${theme}`);
      const site = new Site(page);
      await site.ready();
      await page.getByRole("tab", { name: "Code" }).click();
      await page.evaluate(axe.source);
      const listing = page.locator(".listing");
      const steps = new Set();
      for (const line of await listing.locator("button").all()) {
        await line.dispatchEvent("click");
        const step = await site.get("step");
        if (steps.has(step)) continue;
        steps.add(step);
        await site.picture();
        const { faint, kinds } = await listing.evaluate(async (element) => {
          const options = { runOnly: ["color-contrast"], elementRef: true };
          const { violations, passes } = await globalThis.axe.run(element, options);
          const nodesOf = (results) => results.flatMap(({ nodes }) => nodes);
          return {
            faint: nodesOf(violations).map(({ html, any }) => `${html}: ${any[0].message}`),
            kinds: nodesOf(passes).flatMap(({ element: word }) => {
              const row = word.closest(".runs");
              const mark = row?.dataset.sign ?? (row?.ariaCurrent ? "main" : "other");
              return row ? [`${mark} ${word.className}`, mark] : [];
            }),
          };
        });
        expect(faint, `${search} at step ${step}`).toEqual([]);
        for (const kind of kinds) read.add(kind);
      }
    }
    // Axe passes over what it cannot see, so make sure that it measured every colour on every mark.
    const inks = ["keyword", "literal", "call"];
    const wanted = ["main", "other"].flatMap((mark) => inks.map((ink) => `${mark} ${ink}`));
    expect([...wanted, "+ literal", "− literal"].filter((kind) => !read.has(kind))).toEqual([]);
  });
}

test("axe finds nothing in the classroom's screens", { tag: "@full" }, async ({ page, origin }) => {
  for (const [index, [fragment, ...clicks]] of [
    ["lesson=stones&stop=5", "#choice-1", "#open-share"],
    ["mode=predict", "#choice-1", "#predict-check"],
    ["mode=present&lesson=line-count&stop=2"],
    ["mode=author", ".card-foot .primary", "#add-question", "#bilingual"],
    ["problem=2206", "#open-class", "#class ul:last-child li:nth-child(3) button"],
  ].entries()) {
    await page.goto(`${origin}#${fragment}&theme=${index % 2 ? "dark" : "light"}`);
    for (const selector of [".stage canvas", ...clicks]) {
      await page.locator(selector).first()[clicks.includes(selector) ? "click" : "waitFor"]();
      expect(await violations(page), `${fragment} ${selector}`).toEqual([]);
    }
  }
});

test("narration is live, except during fast play", async ({ site, page }) => {
  const region = page.locator(".narration p");
  await page.getByLabel("Speed").selectOption("8");
  await site.button("Play").click();
  await expect(region).toHaveAttribute("aria-live", "off");
  await site.button("Pause").click();
  await expect(region).toHaveAttribute("aria-live", "polite");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("nothing scrolls sideways, and the controls are large and in sight", {
    tag: "@full",
  }, async ({ site, page }) => {
    await site.button("More").click();
    for (const problem of ["line-count", "stones", "graph", "5014", "wall-break-k"]) {
      await site.example(problem, problem === "wall-break-k" ? "largest" : "sample");
      await site.seek(1e9);
      await page.click("#language");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const boxes = await page
        .locator("header, .main, .pane-head")
        .locator("button:visible, select:visible, input:visible")
        .evaluateAll((all) =>
          all.map((control) => {
            const { width, height, right } = control.getBoundingClientRect();
            // A small button may have a larger target around it.
            const target = Number.parseFloat(getComputedStyle(control, "::after").height) || 0;
            return { width, height: Math.max(height, target), right };
          }),
        );
      expect(boxes.length).toBeGreaterThan(15);
      expect(
        boxes.filter(({ width, height, right }) => width < 40 || height < 44 || right > 360),
      ).toEqual([]);
      await expect(page.locator(".transport")).toBeInViewport({ ratio: 1 });
    }
  });
});

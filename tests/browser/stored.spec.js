// What people have published or saved must open in every release.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { engine } from "../listings/programs.js";
import { dist, expect, Site, test } from "./fixtures.js";

const stored = (ending) => readFileSync(`tests/stored/version-1${ending}`, "utf8");
const { links, storage } = JSON.parse(stored(".json"));
const teaching = JSON.parse(stored("-teaching.json"));

test("links open to the same input and event", async ({ page, origin }) => {
  const site = new Site(page);
  for (const { fragment, input, length, event } of links) {
    await page.goto("about:blank");
    await page.goto(origin + fragment);
    await expect(site.player).toHaveAttribute("input", input);
    await site.ready();
    expect([await site.get("length"), await site.get("event")]).toEqual([length, event]);
  }
});

test("saved work opens", async ({ page, origin }) => {
  await page.addInitScript((saved) => Object.assign(localStorage, saved), storage);
  await page.goto(origin);
  const site = new Site(page);
  await expect(site.input).toHaveValue("1 1 7\n1 1 4");
  await expect(site.player).toHaveAttribute("input", "1 1 4");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test("a saved part and legend, and a link's legend, read the same", async ({ page, origin }) => {
  const reading = JSON.parse(stored("-reading.json"));
  const site = new Site(page);
  await page.addInitScript((saved) => Object.assign(localStorage, saved), reading.storage);
  await page.goto(origin);
  await expect(site.player).toHaveAttribute("input", "2 3\n001\n100\n");
  await page.goto(origin + reading.link);
  await expect(site.player).toHaveAttribute("input", "2 3\n010\n000\n");
});

test("snippets in a post open to the same step of the same comparison", async ({ page }) => {
  // Both hosts are answered from disk.
  await page.route("https://example.com/**", (route) => {
    const path = new URL(route.request().url()).pathname;
    if (path === "/post")
      return route.fulfill({ contentType: "text/html", body: stored("-snippets.txt") });
    return route.fulfill({ path: join(dist, path.replace("/bfscope/", "") || "index.html") });
  });
  await page.goto("https://example.com/post");
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expect(scope.locator(".narration")).toContainText(
      "The right search enters (1, 1) with 0 walls broken",
    );
    expect(await scope.locator("bfscope-player").evaluate(({ event }) => event)).toEqual(
      links[1].event,
    );
  }
});

test("a lesson opens from its link, and from a saved draft", async ({ page, origin }) => {
  const site = new Site(page);
  await page.goto(origin);
  await page.evaluate((saved) => Object.assign(localStorage, saved) && null, teaching.storage);
  for (const fragment of [teaching.lessonLink, "#mode=author"]) {
    await page.goto("about:blank");
    await page.goto(origin + fragment);
    if (fragment === "#mode=author") await site.button("Try it").click();
    await expect(page.locator("#lesson")).toContainText(
      "A tie at 171 / 118도 17에 닿습니다.Look: The count under 17What does it become?",
    );
    await expect.poll(() => site.get("step")).toBe(66);
    await page.click("#choice-2");
    await expect(page.locator(".verdict")).toHaveText("✓ Right.A tie adds.");
    await expect.poll(() => site.get("step")).toBe(67);
  }
});

test("a lesson file opens, with each stop at the same step", async ({ site, page }) => {
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "lesson.json"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, stored(".bfscope.json"));
  await expect(page.locator("#lesson")).toContainText("Where a free move goes");
  for (const step of [2, 3, 6, 7, 25, 4, 5, 5, 5]) {
    await expect.poll(() => site.get("step")).toBe(step);
    await page.click("#lesson-next");
  }
  await expect(page.locator("#lesson")).toContainText("the end of the lesson");
});

test("a trace is printed the same, and each of its steps is the player's", async ({ site }) => {
  const [header, ...events] = stored(".trace.jsonl").trim().split("\n").map(JSON.parse);
  const [{ problem, until, variant }, input] = [header, "2 3\n010\n010"];
  expect(engine(["trace", problem, "--until", until, "--variant", variant], input)).toBe(
    stored(".trace.jsonl"),
  );
  await site.page.goto(
    `${site.page.url().split("#")[0]}#${new URLSearchParams({ problem, until, variant, input })}`,
  );
  await expect(site.player).toHaveAttribute("variant", variant);
  for (const event of events) {
    await site.seek(event.step);
    expect(await site.get("event")).toEqual(event);
  }
});

test("a printed seed gives the same worksheets", async ({ page, origin }) => {
  for (const [problem, visits] of Object.entries(teaching.fourthSheetOfSeed1)) {
    await page.goto(`${origin}#problem=${problem}`);
    await page.click("#open-class");
    await page.getByRole("button", { name: "Worksheets" }).click();
    await page.selectOption("#sheet-source", "seed");
    await page.selectOption("#sheet-side", "key");
    const taken = page.locator("#print .page").last().locator(".visits td:nth-child(2)");
    expect((await taken.allTextContents()).join(" ").trim()).toBe(visits);
    await page.keyboard.press("Escape");
  }
});

// A program's own run, in the page and in an embed.
import { readFileSync } from "node:fs";
import { PROBLEMS } from "../../www/catalogue.js";
import { makeStateGraph, packRecorded } from "../../www/site/recorded/make.js";
import { recorded } from "../engine.js";
import { breaker, made } from "../recorded/programs.js";
import { expect, Site } from "./fixtures.js";
import { test } from "./host.js";

const stored = JSON.parse(readFileSync("tests/stored/version-1-recorded.json"));
const SKIPS = /^Never reached: the program skips \(1, 1\) with 0 walls broken/;
const narration = (site) => site.player.locator(".narration");

test("a log in a link opens at its fault, can be read another way, and goes with its input", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.goto(origin + stored.log);
  await expect(narration(site)).toHaveText(SKIPS);
  await expect(site.message).toContainText("(distance, column, row, breaks left), counted from 0");
  await expect(page).toHaveURL(/recorded=1\./);

  await site.button("Change").click();
  await page.selectOption("#role-1", "row");
  await expect(site.button("Read it this way")).toBeDisabled();
  await page.selectOption("#role-2", "column");
  await site.button("Read it this way").click();
  await expect(site.message).toContainText("(distance, row, column, breaks left)");

  await site.input.fill("1 2\n0");
  await expect(site.player).toHaveAttribute("recorded", "");
  await site.input.fill("1 2\n00");
  await expect(site.player.locator(".searches")).toHaveCount(0);
  await expect(page).not.toHaveURL(/recorded/);
});

test("the source is text, outlasts a reload, and is shared only with the code panel", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.goto(origin + stored.packed);
  await expect(page).toHaveURL(/recorded=1\.[\w-]+&/);
  await page.reload();
  await expect(narration(site)).toHaveText(SKIPS);
  await expect(site.player.locator(".source")).toContainText("# <b>bold</b>");
  await expect(site.player.locator(".source [aria-current]")).toContainText("q.popleft()");

  await page.click("#open-share");
  await site.shareAs("Link");
  await expect(page.locator("#share-source")).toContainText("includes the source");
  await expect(page.locator("#share-text")).toHaveValue(/recorded=1\.[\w-]+\.[\w-]+/);
  await page.uncheck("#share-code");
  await expect(page.locator("#share-source")).toContainText("leaves out the source");
  await expect(page.locator("#share-text")).toHaveValue(/recorded=1\.[\w-]+&/);
  await page.keyboard.press("Escape");

  await page.goto(origin + stored.packed.replace("recorded=1.", "recorded=2."));
  await expect(site.player.locator(".error")).toContainText("newer bfscope");
  await site.button("Close the recording").click();
  await site.ready();
  expect(await site.get("output")).toBe("9\n");
});

test("the last step of a run that crashed marks the line that crashed", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  const input = "1 2\n00\n";
  const run = await made("2206", input, breaker(input));
  const crashed = { ...run, ending: "crash", endLine: 2, source: "a()\nfails()\nb()" };
  const link = { problem: "2206", input, recorded: await packRecorded(crashed) };
  await page.goto(`${origin}#${new URLSearchParams(link)}`);
  await expect(site.player.locator(".source")).toContainText("fails()");
  await site.player.evaluate((player) => player.ready.then(() => player.seek(Infinity)));
  await expect(site.player.locator(".source [aria-current]")).toHaveText("fails()");
});

test("a run that is too long for a link is kept by a reload, and can be cut to fit", {
  tag: "@full",
}, async ({ page, origin }) => {
  const site = new Site(page);
  const input = `40 40\n${`${"0".repeat(40)}\n`.repeat(40)}`;
  const long = await packRecorded(await made("2206", input, breaker(input)));
  await page.goto(`${origin}#${new URLSearchParams({ problem: "2206", input, recorded: long })}`);
  await expect(page).toHaveURL(/unlinked=run/);
  const address = page.url();
  await page.reload();
  await expect(site.player).toHaveAttribute("recorded", long);
  await page.click("#open-share");
  await site.shareAs("Link");
  await page.getByRole("button", { name: "Keep the steps that fit" }).click();
  await expect(page.locator("#share")).toContainText("The recording is cut after");
  const link = await page.locator("#share-text").evaluate((box) => {
    const clipboardData = new DataTransfer();
    box.dispatchEvent(new ClipboardEvent("copy", { clipboardData }));
    return clipboardData.getData("text/plain");
  });
  expect(link.length).toBeLessThan(8500);
  await page.goto(origin + new URL(link).hash);
  await expect(site.message).toContainText("The recording is cut after");
  await page.goto("about:blank");
  await page.goto(address);
  await expect(site.message).toContainText("too long to go in it");
});

/** Steps near a problem's own states, and far from them, in no order. */
function wildRun(problem, seed) {
  const below = (most) => {
    seed = (seed * 48271) % 2147483647;
    return seed % most;
  };
  const right = recorded({ problem: problem.id });
  const states = Array.from({ length: 40 }, (_, at) => right.at(at + 1).event?.state).filter(
    Boolean,
  );
  const strange = [-1, 0, 3, 99, 99_999, 2 ** 31, 0.5, "text", null];
  const items = states.map((state) => [
    ...state.map((number) => (below(9) ? number : strange[below(strange.length)])),
    [below(4), below(9), below(30_000)][below(3)],
  ]);
  const steps = Array.from({ length: 30 }, () => ({
    kind: ["push", "push", "push-front", "take", "take"][below(5)],
    item: items[below(items.length)],
    line: below(4),
    queue: +!below(6),
  }));
  const roles =
    { line: ["position"], stones: ["pile", "pile", "pile"], graph: ["vertex"] }[problem.space] ??
    ["row", "column", "used"].slice(0, states[0].length);
  right.free();
  return [
    { steps, source: "a\nb", printed: "?" },
    { roles: [...roles, "distance"], base: 0 },
  ];
}

for (const [tag, problems] of [
  [[], ["line-zero-one", "wall-break"]],
  ["@full", PROBLEMS.filter(({ id, base }) => id === base).map(({ id }) => id)],
]) {
  test(`a run that breaks every rule plays in every view: ${problems.length} problems`, {
    tag,
  }, async ({ host }) => {
    const player = await host(
      `SCRIPT<bfscope-player panels="controls queue narration code arrays inspector" style="height:600px"></bfscope-player>`,
    );
    const requests = [];
    for (const problem of PROBLEMS.filter(({ id }) => problems.includes(id))) {
      const [raw, reading] = wildRun(problem, 16 + problems.length);
      const run = await made(problem.id, problem.sample, raw, reading);
      requests.push({
        problem: problem.id,
        input: problem.sample,
        directed: false,
        format: null,
        recorded: await packRecorded(run),
      });
    }
    const { search, recorded: graph } = await makeStateGraph(wildRun(PROBLEMS[4], 7)[0]);
    requests.push({ ...search, levels: true, recorded: await packRecorded(graph) });
    for (const request of requests) {
      const sentences = await player.evaluate(async (element, attributes) => {
        Object.assign(element, attributes);
        await element.ready;
        const told = [];
        for (let step = 0; step <= element.length; step++) {
          await element.seek(step);
          told.push(element.shadowRoot.querySelector(".narration, .error").textContent);
        }
        return told;
      }, request);
      expect(sentences, request.problem).toHaveLength(32);
      expect(sentences.join(), request.problem).not.toMatch(/undefined|NaN|unexpected/);
    }
  });
}

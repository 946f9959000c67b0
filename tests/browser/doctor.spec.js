import { readFileSync } from "node:fs";
import omggif from "omggif";
import { VARIANTS } from "../../www/catalogue.js";
import { generateMaze } from "../../www/spaces/grid/generators.js";
import { textOf } from "../../www/spaces/grid/text.js";
import { engine } from "../listings/programs.js";
import { BY_SPACE, distinct } from "../problems.js";
import { cases, expect, test } from "./fixtures.js";

const entry = (page, variant) => page.locator(`[data-variant="${variant}"]`);

test("a wrong -1 leads to the cell and the line to fix", async ({ site, page }) => {
  await site.choose("wall-break", "2 5\n00110\n10010");
  await site.giveOutput();
  await page.keyboard.type("-1");
  await expect(page.locator("#doctor")).toContainText("The right output is 6.");
  await expect(page.locator("#doctor")).toContainText("possibilit");
  await page.locator(".suspect", { hasText: "by cell" }).getByRole("button").click();
  await expect(page.locator(".narration")).toHaveText(
    "The right search enters (1, 1) with 0 walls broken; the mistaken one skips it, having seen that cell with 1 broken.",
  );
  await expect(page.locator(".side-head strong")).toHaveText([
    "Shortest route: 6 cells",
    "No route (prints −1)",
  ]);
  for (const [sign, hasText, colour] of [
    ["−", "if (seen[nr][nc]) continue;", "#bf3a14"],
    ["+", "if (dist[nr][nc][nb] != 0) continue;", "#007a52"],
  ]) {
    const line = page.locator(`[data-sign="${sign}"]`, { hasText });
    await expect(line).toBeInViewport({ ratio: 0.99 });
    await expect(line).toHaveCSS("--tint", colour);
  }
  expect(await site.get("event")).toMatchObject({ kind: "enqueue", state: [1, 1, 0] });
  await expect(page).toHaveURL(/compare=visited-2d/);
});

test("a right answer, a slip and an unknown one are each called that", async ({ site, page }) => {
  await site.choose("line-path");
  await site.giveOutput();
  for (const [printed, words] of [
    ["4\n5 10 9 18 17", "That is right"],
    ["4\n17 16 8 4 5", "backwards"],
    ["9 9", "No mistake that bfscope knows"],
  ]) {
    await page.fill("#doctor-printed", printed);
    await expect(page.locator("#doctor-notes + .result")).toContainText(words);
  }
});

test("a mistake is a possibility until it has foretold further outputs", async ({ site, page }) => {
  const printedFor = (input) => engine(["solve", "2206", "--variant", "visited-2d"], input);
  const maze = "2 5\n00110\n10010";
  await site.choose("wall-break", maze);
  await site.giveOutput();
  await page.keyboard.type(printedFor(maze).trim());
  await expect(page.locator(".suspect").first()).toBeVisible();
  await expect(page.locator(".named")).toBeHidden();
  const answered = page.locator("#doctor-notes + .result > p", { hasText: /^. On / });
  for (let round = 1; !(await page.locator(".named").isVisible()); round++) {
    await page.fill("#next-printed", printedFor(await page.locator(".next pre").textContent()));
    await site.button("Narrow it down").click();
    await expect(answered).toHaveCount(round);
  }
  await expect(page.locator(".suspect")).toHaveText([/by cell/]);
  await site.button("Take back").click();
  await expect(page.locator(".next")).toBeVisible();
  await page.fill("#next-printed", "999");
  await site.button("Narrow it down").click();
  await expect(page.locator("#doctor")).toContainText("No mistake that bfscope knows");
});

const MOMENTS = [
  "count 2",
  "count 7",
  "enqueue 6",
  "enqueue 6",
  "enqueue 8",
  "enqueue 2",
  "visit 2,2,2",
  "enqueue 1,1,0",
];

test("each mistake parts at the earliest state that it gets wrong", { tag: "@full" }, async ({
  site,
  page,
  origin,
}) => {
  for (const [index, { problem, variant, input, right }] of cases("mistakes").entries()) {
    await page.goto(`${origin}#${new URLSearchParams({ problem, input, compare: variant })}`);
    await expect(site.player).toHaveAttribute(
      "input",
      input.includes("\n0") ? input : input.trim(),
    );
    await site.button("Go to where they part").click();
    await expect(page.locator(".narration"), variant).toContainText("the mistaken one");
    const { kind, state } = await site.get("event");
    expect(await site.get("output")).toBe(right);
    if (MOMENTS[index]) expect(`${kind} ${state}`, variant).toBe(MOMENTS[index]);
  }
});

for (const [space] of BY_SPACE) {
  test(`${space}: each variant is one click from its comparison, and can run alone`, {
    tag: "@full",
  }, async ({ site, page }) => {
    const inSpace = VARIANTS.filter((each) => each.space === space);
    for (const { id, variant } of distinct(inSpace, (each) => each.variant)) {
      await site.choose(id);
      const own = await site.input.inputValue();
      await site.listMistakes();
      await entry(page, variant).getByRole("button", { name: "Compare", exact: true }).click();
      await expect(site.player).toHaveAttribute("compare", variant);
      await expect(page.locator(".answer")).toHaveText(/where they part|queue|Both/, {
        useInnerText: true,
      });
      await site.button(/^(Step through it|Depth first) alone$/).click();
      await site.ready();
      const input = await site.player.getAttribute("input");
      expect(await site.get("output")).toBe(engine(["solve", id, "--variant", variant], input));
      await site.button(/^(Back to the usual search|Breadth first alone)$/).click();
      await expect(site.input).toHaveValue(own);
    }
  });
}

test("a harmless mistake and a blow-up have no moment, only their work", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}#problem=2206&input=2+2%0A00%0A00&compare=visited-2d`);
  await expect(page.locator(".answer")).toContainText("does no harm");
  await page.goto(
    `${origin}#problem=2206&compare=mark-on-dequeue&input=${`${"0".repeat(16)}%0A`.repeat(16)}`,
  );
  await expect(page.locator(".answer")).toContainText("256 are enough");
  await expect(page.locator(".rival strong")).toHaveText("Stopped, with no answer");
  await expect(page.getByRole("button", { name: "Go to where they part" })).toBeHidden();
});

test("the two searches are aligned by visit, whichever is the element's own", async ({
  site,
  page,
  origin,
}) => {
  await page.goto(`${origin}#problem=13549&input=4+6&variant=first-visit-final&compare=default`);
  await expect(site.player).toHaveAttribute("compare", "default");
  for (const step of [2, 11, 30]) {
    await site.seek(step);
    const visits = (await page.locator(".side-head span").allTextContents()).map((words) =>
      Number.parseInt(words, 10),
    );
    expect(visits).toEqual(Array(2).fill(Math.floor((step + 2) / 4)));
  }
});

test("a large input is shrunk, or cancelled, and the pack catches every mistake", {
  tag: "@full",
}, async ({ site, page }) => {
  const shrink = entry(page, "stack-for-queue").getByRole("button", { name: "Shrink my input" });
  await site.example("wall-break-k", "largest");
  await site.listMistakes();
  await shrink.click();
  await site.button("Cancel").click();
  await expect(entry(page, "stack-for-queue")).toContainText("Cancelled");
  await site.button("Close").click();

  await site.choose(
    "wall-break",
    textOf(generateMaze({ kind: "walls", rows: 90, columns: 90, density: 15, seed: 1 }), {}),
  );
  await site.listMistakes();
  await shrink.click();
  await expect(entry(page, "stack-for-queue").locator("pre")).toHaveText(/^[1-5] [1-5]\s/);
  await site.button("Make the pack").click();
  const pack = await page.locator("#known-mistakes > section > .result pre").textContent();
  const pairs = [...pack.matchAll(/Input \d+\n([^O]+)Output \d+\n(.+\n)/g)];
  for (const variant of ["visited-2d", "stack-for-queue", "goal-after-move"]) {
    expect(
      pairs.some(
        ([, input, output]) => engine(["solve", "2206", "--variant", variant], input) !== output,
      ),
    ).toBe(true);
  }
  expect(pairs.every(([, input, output]) => engine(["solve", "2206"], input) === output)).toBe(
    true,
  );
});

test("a comparison is embedded, and its GIF pauses where they part", { tag: "@full" }, async ({
  site,
  page,
  origin,
}) => {
  await page.goto(`${origin}#problem=12851&input=1+2&compare=no-recount`);
  await site.button("Share").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    site.button("Download the GIF").click(),
  ]);
  const gif = new omggif.GifReader(readFileSync(await download.path()));
  const pauses = Array.from({ length: gif.numFrames() }, (_, index) => index).filter(
    (index) => gif.frameInfo(index).delay > 300,
  );
  expect(pauses).toEqual([5, await site.get("length")]);
  await site.shareAs("Script");
  await expect(page.locator("#share-text")).toHaveValue(/compare="no-recount"/);
  await expect(page.locator(".preview .side-head b")).toHaveText([
    "The right search",
    "Ties are ignored",
  ]);
});

test("where one search of two is in sight, the code marks that one's line", async ({
  page,
  origin,
}) => {
  await page.setViewportSize({ width: 640, height: 420 });
  await page.goto(`${origin}#mode=embed&problem=12851&compare=no-recount&panels=code&step=67`);
  const marked = page.locator('.listing [aria-current="step"]');
  await expect(page.locator(".values")).toContainText("count[nx] = 1");
  await expect(marked).toHaveAttribute("data-sign", "−");
  await page.getByRole("button", { name: "The right search" }).click();
  await expect(page.locator(".values")).toContainText("count[nx] = 2");
  await expect(marked).toHaveAttribute("data-sign", "+");
});

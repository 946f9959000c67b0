import { record } from "../../dist/bfscope.mjs";
import { expect, Site, test } from "../browser/fixtures.js";
import { BASE_PROBLEMS, distinct } from "../problems.js";

const numbers = (text) => (text.replaceAll("−", "-").match(/-?\d+/g) ?? []).map(Number);

/** A move's label ends with where it goes: a position, or a cell. */
const isMoveTo = (label, state) => `,${numbers(label)}`.endsWith(`,${state.slice(0, 2)}`);

/** Answers the open question from a recording of its own, and tells what kind it was. */
async function answer(page, trace, step) {
  const ask = await page.locator(".ask").textContent();
  const labels = await page
    .locator(".choice span")
    .evaluateAll((all) => all.map((label) => label.firstChild.textContent));
  const next = trace.event(step + 1);
  const press = (index) => page.keyboard.press("abcdefghi"[index]);
  const naming = (state) => labels.findIndex((label) => `${numbers(label)}` === `${state}`);
  if (ask.includes("taken next")) {
    await expect(page.locator(".queue li:visible")).toHaveCount(0);
    await press(naming(next.state));
    return "next";
  }
  if (ask.includes("next search begin")) {
    await press(naming(next.state));
    return "scan";
  }
  if (ask.includes("front or the back")) {
    await press(labels.indexOf(`At the ${next.end}`));
    return "end";
  }
  if (ask.includes("count of")) {
    await page.keyboard.type(`${trace.known(step + 1, next.state).count}\n`);
    return "count";
  }
  if (ask.includes("enter next")) {
    let at = step + 1;
    while (trace.event(at).kind === "skip") at++;
    const { kind, state } = trace.event(at);
    await press(kind === "visit" ? naming(state) : labels.length - 1);
    return "call";
  }
  for (const index of labels.keys()) {
    const { end, state } = trace.event(step + 1 + index);
    if (end) await press(labels.findIndex((label) => isMoveTo(label, state)));
  }
  await page.keyboard.press("Enter");
  return "neighbours";
}

const TOPICS = { "line-count": ["count"], stones: ["call"] };
const SEARCHES = [
  // One problem for each set of questions. Those of every search are checked in tests/words.
  ...distinct(BASE_PROBLEMS, ({ space, frontier, layered }) => `${space} ${frontier} ${layered}`)
    .filter(({ space }) => space !== "graph")
    .map(({ id, sample }) => ({ problem: id, input: sample })),
  // Its vertices are named by their own numbers.
  { problem: "components", input: "7 7\n0 1\n0 2\n0 3\n1 3\n4 5\n4 6\n5 6\n" },
  { problem: "stones", input: "1 1 7" },
  { problem: "line-zero-one", input: "1 7", variant: "walk-first" },
  { problem: "wall-break", input: "3 3\n010\n000\n010", variant: "stack-for-queue" },
];

for (const [index, search] of SEARCHES.entries()) {
  test(`the trace's own answers are right: ${search.problem} ${search.input.split("\n")[0]}`, {
    tag: index === 0 ? [] : "@full",
  }, async ({ page, origin }) => {
    const site = new Site(page);
    const trace = await record(search.problem, search.input, { variant: search.variant });
    await page.goto(`${origin}#${new URLSearchParams({ ...search, mode: "predict" })}`);
    const topics = new Set();
    await expect(page.locator(".card-head")).toContainText("1 / ");
    const [, total] = numbers(await page.locator(".card-head span").textContent());
    for (let index = 0; index < total; index++) {
      await expect(page.locator(".choice:enabled, .card input:enabled").first()).toBeVisible();
      const step = await site.get("step");
      for (const key of ["End", "ArrowRight", "ArrowDown"])
        await site.canvas.dispatchEvent("keydown", { key, bubbles: true });
      expect(await site.get("step")).toBe(step);
      await expect(page.locator(".narration, .scrubber, .side, .answer :visible")).toHaveCount(0);
      topics.add(await answer(page, trace, step));
      await expect(page.locator(".verdict")).toContainText("Right.");
      await page.keyboard.press("Enter");
    }
    await expect(page.locator("#predict")).toContainText(`You got ${total} of ${total} right.`);
    const usual = search.problem.endsWith("zero-one")
      ? ["end", "neighbours"]
      : ["next", "neighbours"];
    expect([...topics]).toEqual(expect.arrayContaining(TOPICS[search.problem] ?? usual));
  });
}

test("a wrong answer on the picture is told why, and can be tried again from the summary", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.goto(`${origin}#problem=2206&input=2+2%0A01%0A00&mode=predict&panels=code`);
  const verdicts = [];
  while (!(await page.locator(".revisit").count())) {
    await expect(page.locator(".choice:enabled, .revisit li").first()).toBeVisible();
    if (await page.locator(".revisit").count()) break;
    await site.picture();
    const { width, height } = await site.canvas.boundingBox();
    // The start: the top left cell of the left panel.
    await site.canvas.click({ position: { x: width / 2 - 130, y: height / 2 - 25 } });
    if (await page.locator("#predict-check").count()) await page.click("#predict-check");
    verdicts.push(await page.locator(".verdict").textContent());
    await page.click("#predict-next");
  }
  expect(verdicts.join()).toContain("(0, 0, 0) has already had its turn.");
  expect(verdicts.join()).toContain(
    "Up: (0, 0) was already reached with 0 walls broken, at distance 1",
  );
  await expect(page.locator(".revisit")).toContainText("the oldest leaves first");
  const again = page.locator(".revisit button").first();
  const [step] = numbers(await again.textContent());
  await again.click();
  await expect(page.locator(".choice:enabled").first()).toBeVisible();
  expect(await site.get("step")).toBe(step);
});

test("it follows the input, from the smallest to the largest, and plays between questions", {
  tag: "@full",
}, async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await site.choose("stones", "1 1 2\n0");
  await site.button("Lessons").click();
  await page.getByRole("button", { name: "Predict The search" }).click();
  await expect(page.locator("#predict")).toContainText("before there is anything to ask");
  await expect(site.message).not.toContainText("expected answer");
  await site.example("wall-break-k", "largest");
  await expect(page.locator(".choice").first()).toBeVisible();
  expect(await site.get("step")).toBeGreaterThan(1);
  await site.button("Stop predicting").click();
  await site.button("Last step").click();
  expect(await site.get("step")).toBe(await site.get("length"));
});

test("a choice that is used just as the input changes raises no error", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}#problem=line-path&input=5+17&mode=predict`);
  const choice = page.locator(".choice[aria-pressed]").first();
  await choice.evaluate((button) => {
    const box = document.querySelector("#input");
    box.value = "6 20";
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    button.dispatchEvent(new PointerEvent("pointermove"));
    button.click();
  });
  await expect(choice).toContainText("6 + 1");
  await expect(choice).toHaveAttribute("aria-pressed", "false");
});

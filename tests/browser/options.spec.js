// Finding a problem, giving it options, and setting depth first beside it.
import { readFileSync } from "node:fs";
import { record } from "../../dist/bfscope.mjs";
import { violations } from "./axe.js";
import { expect, Site, test } from "./fixtures.js";

const prints = (site, output) => expect.poll(() => site.get("output")).toBe(output);

async function enter(page, id, value) {
  await page.fill(id, value);
  await page.keyboard.press("Enter");
}

test("the gallery has a picture of each problem, and is used by keyboard or mouse", async ({
  site,
  page,
}) => {
  const problem = page.locator("#problem");
  await problem.press("Enter");
  await expect(page.locator("#gallery canvas")).toHaveCount(14);
  const pictures = await page
    .locator("#gallery canvas")
    .evaluateAll((all) => all.filter(({ width }) => width > 50).map((each) => each.toDataURL()));
  expect(new Set(pictures).size).toBe(14);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator('[data-problem="7562"]')).toBeFocused();
  await page.keyboard.type("5014");
  await expect(page.locator("#gallery li:visible")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(site.player).toHaveAttribute("problem", "5014");
  await expect(problem).toBeFocused();

  await problem.click();
  await page.getByRole("button", { name: "Counting islands" }).click();
  await expect(site.player).toHaveAttribute("problem", "islands");
  await site.ready();
  await page.keyboard.press("Space");
  await expect(site.button("Pause")).toBeVisible();
});

test("a maze's options change its search, are refused in place, and are undone and kept", async ({
  site,
  page,
}) => {
  await expect(page.locator(":is(#options, #open-options, #beside-depth):visible")).toHaveCount(0);
  await site.choose("maze", "...\n...\n..#");
  await expect(page.locator("#options label")).toHaveText(["Moves", "Start", "Goal", "Legend"]);
  await page.selectOption("#moves", "knight");
  await prints(site, "1\n");
  await page.selectOption("#moves", "own");
  await prints(site, "3\n");
  await enter(page, "#own-moves", "1,0 x");
  await expect(page.locator(".moves + .refusal")).toContainText("“x” is not a move on a grid");
  await expect(site.input).toHaveAttribute("aria-invalid", "false");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Control+z");
  await expect(page.locator("#own-moves")).toHaveValue("1,0 0,1");
  await enter(page, "#goal", "2,2");
  await expect(page.locator(".goal + .refusal")).toContainText("is a wall");
  await enter(page, "#goal", "0,1");
  await prints(site, "1\n");
  await page.reload();
  await expect(page.locator("#goal")).toHaveValue("0,1");
  await expect(page.locator("#moves")).toHaveValue("own");

  await site.choose("escape", "#*#\n#P#\n#.#");
  await expect(page.locator("#symbol-0 option")).toHaveText(["wall", "open", "runner", "fire"]);
  await page.selectOption("#symbol-0", "fire");
  await page.selectOption("#symbol-1", { label: "runner" });
  await site.button("Read it that way").click();
  await prints(site, "2\n");
});

test("a pasted graph is offered its problem, and its options travel with it", async ({
  site,
  page,
}) => {
  const text = "1 3\n1 2\n3 4\n2 4\n4 5\n";
  await site.hand("paste", text);
  await site.button("Open it in Distances in a graph").click();
  await expect(site.input).toHaveValue(text);
  await enter(page, "#goal", "4");
  await prints(site, "2\n1 3 4\n");
  await page.selectOption("#order", "sorted");
  await page.check("#directed");
  await prints(site, "2\n1 2 4\n");
  await expect(page).toHaveURL(/goal=4&directed=1&order=sorted/);
  await site.button("Share").click();
  await site.shareAs("Script");
  await expect(page.locator("#share-text")).toHaveValue(/goal="4" directed="1" order="sorted"/);
  await site.shareAs("HTML file");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    site.button("Download the HTML file").click(),
  ]);
  await site.button("Close").click();

  await site.hand("paste", "[[0,1],[1,0]]");
  await expect(site.message.getByRole("button", { name: /^Read it as/ })).not.toHaveCount(0);
  await site.button("Read it as a matrix").click();
  await expect(page.locator("#format")).toHaveValue("matrix");
  await prints(site, "0 0 -\n1 1 0\n");

  await page.goto("about:blank");
  await page.setContent(readFileSync(await download.path(), "utf8"));
  await prints(site, "2\n1 2 4\n");
});

test("a lesson has no options, since they belong to the user's own input", async ({
  site,
  page,
}) => {
  await site.choose("graph", "p q\nq r");
  await expect(page.locator("#options")).toBeVisible();
  await page.click("#open-class");
  await page.getByRole("button", { name: /^2\. / }).click();
  await expect(site.input).toBeHidden();
  await expect(page.locator("#options")).toBeHidden();
});

test("the address names the input in the box, even while that is refused", async ({
  site,
  page,
  origin,
}) => {
  const text = "p q\nq r\nr s\np t";
  const named = () => {
    const parameters = new URLSearchParams(new URL(page.url()).hash.slice(1));
    return [parameters.get("input"), parameters.get("start")];
  };
  await site.choose("graph", text);
  await enter(page, "#start", "D");
  await expect.poll(named).toEqual([text, "D"]);
  await page.goto("about:blank");
  await page.goto(origin);
  await expect(site.input).toHaveValue(text);
  await expect.poll(named).toEqual([text, "D"]);
});

test("a pasted graph is told which problem it fits, and no false cause", async ({ site }) => {
  for (const text of ["p q\nq r\nr s\np t", "r: s v\ns: r w\nv: r\nw: s", "A B\nB C\nA D"]) {
    await site.hand("paste", text);
    await expect(site.input).toHaveValue(text);
    await expect(site.message.locator(".fault")).toHaveText(
      "This does not fit this problem, but it fits “Distances in a graph”.",
    );
  }
});

test("the open box makes the offer too, and then gets out of the way", async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await site.input.fill("S.#\n..E");
  await site.button("Open it in Shortest route in a maze").click();
  await prints(site, "3\n");
  await expect(site.input).not.toBeFocused();
  await site.button("Options").click();
  await page.selectOption("#moves", "8");
  await site.button("Options").click();
  await expect(site.button("Options")).toHaveAttribute("data-count", "1");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a lift is edited within its floors", async ({ site, page }) => {
  await site.choose("5014", "10 1 10 2 1");
  await site.button("Edit").click();
  for (const name of ["S: one less", "F: one less", "U: one more"]) await site.button(name).click();
  await site.canvas.press("ArrowLeft");
  await expect(site.input).toHaveValue("10 1 9 3 1");
  await prints(site, "4\n");
  await page.click("#open-generator");
  await site.button("Random numbers").click();
  await expect(site.input).toHaveValue(/^(?!10 1 9)\d+( \d+){4}$/);
  await expect(site.input).toHaveAttribute("aria-invalid", "false");
});

test("depth first is one click away, or one key at the projector", async ({ site, page }) => {
  await site.choose("maze");
  await site.button("Beside DFS").click();
  await expect(page.locator(".side-head b")).toHaveText(["Breadth first", "Depth first"]);
  await expect(page.locator(".rival strong")).toHaveText("Route found: 21 moves");
  await expect(page.locator(".narration")).toHaveText(/^Breadth first · /);
  await expect(page.locator(".side-head .wrong")).toHaveCount(0);
  await expect(site.player).not.toContainText(/right code|mistake/);
  await site.button("Depth first alone").click();
  await expect(page.locator("#problem")).toHaveText("Depth first in a maze");
  await expect(page).toHaveTitle("Depth first in a maze · bfscope");

  await site.choose("graph");
  await site.button("Lessons").click();
  await page.getByRole("button", { name: "Projector Full screen" }).click();
  await page.keyboard.press("d");
  await expect(page.locator("#projector h1")).toHaveText(
    "Breadth first and depth first in a graph",
  );
  await expect(page.locator(".stage canvas")).toHaveCount(2);
  await page.keyboard.press("d");
  await expect(page.locator(".stage canvas")).toHaveCount(1);
});

test("stored options give the same output in a link, a tag, a lesson, saved work and the module", async ({
  page,
  origin,
}) => {
  const { links, tags, lesson, storage } = JSON.parse(
    readFileSync("tests/stored/version-1-options.json"),
  );
  const site = new Site(page);
  await page.addInitScript((saved) => {
    if (location.hostname) Object.assign(localStorage, saved);
  }, storage.items);
  await page.goto(origin);
  await prints(site, storage.output);
  for (const { fragment, output } of links) {
    await page.goto(origin + fragment);
    await prints(site, output);
    const { problem, input, directed, ...options } = Object.fromEntries(
      new URLSearchParams(fragment.slice(1)),
    );
    const trace = await record(problem, input, { ...options, directed: directed !== undefined });
    expect(trace.output).toBe(output);
  }
  await site.hand("paste", JSON.stringify(lesson.file));
  await prints(site, lesson.output);
  await page.locator("main").evaluate(
    (main, html) => {
      main.insertAdjacentHTML("afterend", `<div id="tags">${html}</div>`);
    },
    tags.map(({ html }) => html).join(""),
  );
  const outputs = await page
    .locator("#tags > *")
    .evaluateAll((all) => Promise.all(all.map((each) => each.ready.then(() => each.output))));
  expect(outputs).toEqual(tags.map(({ output }) => output));
});

test("a legend that is refused is not said to be in use", async ({ page, origin }) => {
  await page.goto(`${origin}#problem=maze&legend=-1`);
  await expect(page.locator("#option-fault")).toContainText("cannot be used in a legend");
  await expect(page.locator("header")).not.toContainText("Read with the legend");
});

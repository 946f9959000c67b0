import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Site, test } from "../browser/fixtures.js";

const MARKUP = '</script><img src=x onerror="document.title=1"> <!-- & "둘"';

async function write(site, page) {
  await site.button("Lessons").click();
  await page.getByRole("button", { name: "Write a lesson" }).click();
  await page.getByLabel("Title").fill("Ties <b>");
  await site.seek(66);
  await site.button("Mark this step").click();
  await page.keyboard.insertText(MARKUP);
  await site.button("Add a question").click();
  await page.keyboard.type("And now?");
  await site.button("Add a choice").click();
  await page.keyboard.type("two");
  await page.getByLabel("Choice 1", { exact: true }).fill("one");
  await page.getByLabel("Choice 3 is the right one").check();
  await site.seek(67);
  await site.button("Make it go to the step now showing").click();
  await site.choose("stones", "1 1 4");
  await site.seek(3);
  await site.button("Mark this step").click();
  await page.keyboard.type("Piles first");
  await site.button("Move stop 2 up").click();
}

async function expectLesson(page) {
  const site = new Site(page);
  await expect(page.locator(".card-head")).toContainText("Ties <b>1 / 2");
  await expect(page.locator(".card .note")).toHaveText("Piles first");
  await expect.poll(async () => (await site.get("event"))?.state).toEqual([4, 1, 1]);
  await site.button("Next").click();
  await expect(page.locator(".card .note")).toHaveText(MARKUP);
  await expect(page.locator(".choice span")).toHaveText(["one", "two"]);
  await expect.poll(() => site.get("step")).toBe(66);
  await page.click("#choice-2");
  await expect(page.locator(".verdict")).toContainText("Right.");
  await expect.poll(() => site.get("step")).toBe(67);
  await expect(page.locator("img")).toHaveCount(0);
}

async function openFile(page, text) {
  await page.click("#open-class");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a lesson file" }).click();
  await (await chooser).setFiles({
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}

test(
  "a teacher's lesson survives a reload, and travels as a link, a file and a page",
  { tag: "@full" },
  async ({ site, page, browser, origin }, info) => {
    await write(site, page);
    await site.button("Remove stop 2").click();
    await site.button("Bring back what was removed").click();
    await page.reload();
    await expect(page.locator(".stop-name")).toContainText(["Piles first", MARKUP]);
    await site.button("Try it").click();
    await expectLesson(page);
    await site.button("Leave the lesson").click();

    await page.click("#share-lesson");
    const link = await page.inputValue("#share-text");
    const saved = {};
    for (const name of ["lesson", "HTML"]) {
      const download = page.waitForEvent("download");
      await site.button(`Download the ${name} file`).click();
      saved[name] = info.outputPath((await download).suggestedFilename());
      await (await download).saveAs(saved[name]);
    }
    const other = await browser.newPage();
    await other.goto(link);
    await expectLesson(other);
    await other.goto(origin);
    await openFile(other, `\ufeff${readFileSync(saved.lesson, "utf8").replaceAll("\n", "\r\n")}`);
    await expectLesson(other);

    const requests = [];
    other.on("request", (request) => requests.push(request.url()));
    await other.goto(pathToFileURL(saved.HTML).href);
    await expectLesson(other);
    await other.reload();
    await expect(other.locator(".verdict")).toContainText("Right.");
    await other.getByRole("button", { name: "Projector" }).click();
    await expect(other.locator("#projector")).toBeVisible();
    await other.keyboard.press("PageDown");
    await expect(other.locator("#lesson")).toContainText("You got 1 of 1 right.");
    expect(requests).toHaveLength(2);
    await other.close();
  },
);

test("a copy of a built-in lesson has one language, and shelves the earlier draft", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.goto(`${origin}#mode=author`);
  await page.getByLabel("Title").fill("Earlier");
  await page.goto(`${origin}#lesson=line-count`);
  await site.button("Edit a copy").click();
  await page.locator(".stop-name").nth(1).click();
  await expect.poll(() => site.get("step")).toBe(52);
  await page.fill("#stop-note", "");
  await page.fill("#choice-text-0", "Mine");
  await page.getByLabel("Choice 1 is the right one").check();
  await site.button("Try it").click();
  await page.click("#lesson-next");
  await page.click("#language");
  await expect(page.locator(".card .note")).toHaveText("");
  await expect(page.locator("#choice-1 span")).toHaveText("Mine");
  await page.click("#choice-1");
  await expect(page.locator(".verdict .match")).toBeVisible();
  await page.click("#language");
  await site.button("Leave the lesson").click();
  await site.button("Remove the draft “Earlier”").click();
  await expect(site.button("Earlier")).toHaveCount(0);
  await site.button("Bring back what was removed").click();
  await site.button("Earlier").click();
  await expect(page.getByLabel("Title")).toHaveValue("Earlier");
});

test("a copy of a lesson in two languages shows both", async ({ site, page }) => {
  await openFile(page, readFileSync("problems/line-count/lesson.json", "utf8"));
  await site.button("Edit a copy").click();
  await page.locator(".stop-name").nth(1).click();
  await expect(page.getByLabel("Note (Korean)")).toHaveValue(/^16에서/);
  await page.getByLabel("Note (Korean)").fill("");
  await page.getByLabel("Note (English)").fill("Mine");
  await site.button("Add a choice").click();
  await expect(page.getByLabel("Note (Korean)")).toHaveValue("");
  await page.getByLabel("Write it in both English and Korean").uncheck();
  await expect(page.getByLabel("Title")).toHaveValue("Why counts add");
  await page.locator(".shelved button").first().click();
  await expect(page.getByLabel("Title (Korean)")).toHaveValue(/[가-힣]/);
});

test("a question and a choice can be removed, a stop moved, and each undone", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  const undo = () => page.click("#undo-edit");
  const isRight = (choice) => page.getByLabel(`Choice ${choice} is the right one`);
  await page.goto(`${origin}#lesson=line-count`);
  await site.button("Edit a copy").click();
  const stop = page.locator(".stop-name").nth(1);
  await stop.click();
  await expect.poll(() => site.get("step")).toBe(52);
  const right = await page.inputValue("#choice-text-2");
  await site.button("Remove choice 1").click();
  await expect(isRight(2)).toBeChecked();
  await expect(page.locator("#choice-text-1")).toHaveValue(right);
  await site.button("Remove choice 2").click();
  await expect(page.locator("#author .fault")).toContainText("In stop 2");
  await undo();
  await undo();
  await expect(isRight(3)).toBeChecked();
  await expect(page.locator("#choice-text-2")).toHaveValue(right);
  await site.button("Remove the question").click();
  await expect(page.locator("#stop-ask")).toHaveCount(0);
  await undo();
  await expect(isRight(3)).toBeChecked();
  await site.button("Remove the question").click();
  await site.seek(30);
  await page.click("#move-here");
  await site.seek(40);
  await page.click("#move-here");
  await expect(stop).toContainText("40");
  await site.button("Move the stop back").click();
  await site.button("Try it").click();
  await page.click("#lesson-next");
  await expect.poll(() => site.get("step")).toBe(30);
  await expect(page.locator("#lesson .ask")).toHaveCount(0);
});

test("a bad lesson is refused with its cause, and the input stays", { tag: "@full" }, async ({
  site,
  page,
  origin,
}) => {
  await site.input.fill("2 9");
  const stop = { search: { problem: "12851", input: "1 7" }, at: 3 };
  const file = (...stops) => JSON.stringify({ format: "bfscope-lesson", version: 1, stops });
  for (const [text, cause] of [
    [file(stop).slice(0, -9), "not valid JSON"],
    ["null", "not a lesson file"],
    [file(stop).replace('"version":1', '"version":2'), "newer bfscope"],
    [file(), "no stops"],
    [file({ at: 3 }), "Stop 1: The lesson’s “search”"],
    [file(stop, null), "Stop 2: The lesson’s “stops”"],
    [file(stop, { at: -1 }), "Stop 2: The lesson’s “at”"],
    [file({ ...stop, note: ["x"] }), "“note”"],
    [file({ ...stop, question: { choices: ["a"], answer: 1 } }), "“answer”"],
    [
      file({ at: 1, search: { problem: "stones", input: "1 2" } }),
      "Stop 1: The lesson’s search cannot be run.",
    ],
    [file({ at: 1, search: { ...stop.search, compare: "visited-2d" } }), "visited-2d"],
  ]) {
    await openFile(page, text);
    await expect(site.message).toContainText(cause);
    await expect(site.input).toHaveValue("2 9");
  }
  await openFile(page, file({ ...stop, at: { kind: "count", state: [99] } }));
  await expect(page.locator("#lesson [role=alert]")).toContainText(
    "a step that its search does not have",
  );
  await expect(page).toHaveURL(/lesson=1\./);
  for (const [link, cause] of [
    [page.url().slice(0, -6), "cut short"],
    [`${origin}#lesson=queues`, "does not have"],
  ]) {
    await page.goto(link);
    await expect(site.message).toContainText(cause);
  }
});

test("a draft from another tab, or from a newer release, is shelved and not overwritten", async ({
  page,
  context,
  origin,
}) => {
  const newer = { format: "bfscope-lesson", version: 2, title: "Newer" };
  await page.goto(`${origin}#mode=author`);
  await page.evaluate(
    (file) => localStorage.setItem("bfscope:1:lesson", JSON.stringify(file)),
    newer,
  );
  const other = await context.newPage();
  await other.goto(`${origin}#mode=author`);
  await other.getByLabel("Title").fill("From the other tab");
  await other.close();
  await page.getByLabel("Title").fill("From this one");
  await page.reload();
  await new Site(page).button("From the other tab").click();
  await expect(page.getByLabel("Title")).toHaveValue("From the other tab");
  await expect(new Site(page).button("From this one")).toBeVisible();
  expect(
    await page.evaluate(() => JSON.parse(localStorage["bfscope:1:lesson-shelf"])),
  ).toContainEqual(newer);
});

test("the maze editor's Enter and a pasted picture leave the lesson and the input alone", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.goto(`${origin}#problem=2206&input=2+2%0A00%0A00&mode=author`);
  await site.button("Edit").click();
  for (const key of ["ArrowRight", "Enter"]) await site.canvas.press(key);
  await site.button("Mark this step").click();
  await page.locator("#stop-note").evaluate((note) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["PNG"], "shot.png", { type: "image/png" }));
    note.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await site.picture();
  await expect(page.locator(".stop-name")).toHaveCount(1);
  await expect(site.input).toHaveValue("2 2\n01\n00\n");
});

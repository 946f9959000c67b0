import { readFileSync } from "node:fs";
import { expect, Site, test } from "../browser/fixtures.js";
import { FACTS, factsAt } from "./lesson-facts.js";

const lessonOf = (id) => JSON.parse(readFileSync(`problems/${id}/lesson.json`));
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

/** On the line, −1, +1 and ×2 are the names of moves. */
function numbersIn(texts, id) {
  const text = texts.join(" ").replace(id.startsWith("line") ? /[−+]1|×2/g : /$^/, "");
  return (text.replaceAll("−1", "-1").match(/-?\d+/g) ?? []).map(Number);
}

/** The facts of what the player shows, once it has come to the place that the file names. */
async function shown(site, { at }) {
  await site.ready();
  await site.picture();
  const step = await site.get("step");
  const facts = await factsAt(await site.search(), step);
  const { before, ...event } = at;
  if (at === "end") expect(facts.kind).toBe("done");
  else if (at === "parting") await expect(site.page.locator(".side-head .wrong")).toBeVisible();
  else expect(facts.ahead(before ? 1 : 0)).toMatchObject(event);
  return facts;
}

test("every lesson has its facts, and ends with a mistake to spot", () => {
  for (const id of Object.keys(FACTS)) {
    const { stops } = lessonOf(id);
    expect(FACTS[id], id).toHaveLength(stops.length);
    const { search, question } = stops.at(-1);
    expect(question.reveal.search.compare).toBe(search.variant);
  }
});

for (const id of Object.keys(FACTS)) {
  for (const lang of ["en", "ko"]) {
    test(`${id} walks to its end in ${lang}, and every number in it is true`, {
      tag: lang === "en" && ["maze", "line-count"].includes(id) ? [] : "@full",
    }, async ({ page, origin }) => {
      const { stops } = lessonOf(id);
      const [site, card] = [new Site(page), page.locator("#lesson")];
      const order = lang === "en" ? (numbers) => numbers : ascending;
      const check = (texts, facts, where) => {
        expect(order(numbersIn(texts, id)), where).toEqual(order(facts.flat(2)));
        expect(/[가-힣]/.test(texts.join(""))).toBe(lang === "ko");
      };
      await page.goto(`${origin}#lesson=${id}&lang=${lang}`);
      for (const [index, stop] of stops.entries()) {
        const [whileAsking, onceAnswered] = FACTS[id][index];
        await expect(card.locator(".card-head")).toContainText(`${index + 1} / ${stops.length}`);
        const asking = await shown(site, stop);
        await expect(card.locator("[role=alert]")).toHaveCount(0);
        const asked = await card.locator(".note, .watch, .ask").allTextContents();
        let answered;
        if (stop.question) {
          await expect(page.locator(".narration p")).toBeHidden();
          await expect(page.locator(".top .totals")).toBeHidden();
          await page.keyboard.press("abcdefghi"[stop.question.answer]);
          await expect(card.locator(".verdict .match")).toBeVisible();
          answered = await shown(site, stop.question.reveal ?? stop);
          const told = await card.locator(".right span, .verdict p").allTextContents();
          check(told, onceAnswered(answered), `answer ${index + 1}`);
        }
        check(asked, whileAsking(asking, answered), `stop ${index + 1}`);
        await page.click("#lesson-next");
      }
      const questions = stops.filter(({ question }) => question).length;
      await expect(card).toContainText(
        lang === "en"
          ? `You got ${questions} of ${questions}`
          : `${questions}문제 중 ${questions}문제`,
      );
    });
  }
}

test("a lesson leaves the user's input alone, keeps its place, and leads to the next", async ({
  site,
  page,
}) => {
  await site.choose("stones", "3 3 6");
  await site.button("Lessons").click();
  await page.getByRole("button", { name: "4. Why the first arrival" }).click();
  await site.button("Next").click();
  await expect.poll(() => site.get("step")).toBe(5);
  await site.canvas.press("End");
  expect(await site.get("step")).toBe(5);
  await page.click("#choice-1");
  await expect(page.locator(".verdict")).toContainText("Not quite");
  await page.click("#language");
  await expect(page.locator(".verdict")).toContainText("틀렸습니다");
  await page.click("#language");
  await expect(page).toHaveURL(/#lesson=line-path&stop=2/);
  await page.reload();
  await expect(page.locator(".card-head")).toContainText("2 / 6");
  await expect(page.locator(".verdict")).toContainText("Not quite");
  await site.button("Leave the lesson").click();
  await expect(site.player).toHaveAttribute("input", "3 3 6");
  await page.goBack();
  await expect(page.locator(".card-head")).toContainText("2 / 6");
  await page.goto(`${page.url().split("#")[0]}#lesson=13913&stop=99`);
  await site.button("Next lesson: Why counts add").click();
  await expect(page.locator(".card-head")).toContainText("Why counts add1 / 6");
});

test("predicting from a lesson carries on with its input, by keyboard", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.goto(`${origin}#lesson=wall-break&stop=5`);
  await site.button("Lessons").click();
  await page.getByRole("button", { name: "Predict The search" }).click();
  await expect(page.locator("#predict .choice").first()).toBeVisible();
  expect(await site.search()).toMatchObject({ input: "2 5\n00110\n10010\n", variant: "" });
  for (const key of ["a", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".card-head")).not.toContainText("1 / ");
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("on a phone held sideways, the picture and the choices are seen together", async ({
  page,
  origin,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const fragment of ["lesson=wall-break&stop=3", "problem=12851&mode=predict"]) {
    await page.goto(`${origin}#${fragment}`);
    await expect(
      page.locator(fragment.startsWith("lesson") ? "#lesson" : "#predict"),
    ).toBeVisible();
    for (const part of [page.locator(".choice").last(), new Site(page).canvas])
      await expect(part).toBeInViewport({ ratio: 0.95 });
  }
});

test("on a phone, nothing covers a question's choices", { tag: "@full" }, async ({
  page,
  origin,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const site = new Site(page);
  const covered = (choices) =>
    choices.flatMap((choice) => {
      const { x, bottom } = choice.getBoundingClientRect();
      return choice.contains(document.elementFromPoint(x + 20, bottom - 2))
        ? []
        : choice.textContent;
    });
  for (const lang of ["en", "ko"]) {
    for (const id of Object.keys(FACTS)) {
      const { stops } = lessonOf(id);
      for (const [index, { question }] of stops.entries()) {
        if (!question) continue;
        await page.goto(`${origin}#lesson=${id}&stop=${index + 1}&lang=${lang}`);
        await expect(page.locator(".card-head")).toContainText(`${index + 1} / ${stops.length}`);
        await site.picture();
        const hidden = await page.locator(".choice").evaluateAll(covered);
        expect.soft(hidden, `${id} ${index + 1} ${lang}`).toEqual([]);
      }
    }
  }
});

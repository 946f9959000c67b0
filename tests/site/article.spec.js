// "Breadth-first search from zero": what its prose says is what its figures do.
import { violations } from "../browser/axe.js";
import { expect, test } from "../browser/fixtures.js";
import { recorded } from "../engine.js";

const PAGES = ["from-zero.html", "from-zero-ko.html"];

const answer = (run, line = 0) => Number(run.output.split("\n")[line]);
const events = (run) => Array.from({ length: run.length }, (_, index) => run.at(index + 1).event);
const pushes = (run) => events(run).filter(({ kind }) => kind === "enqueue");
const tie = (run) => events(run).find(({ kind }) => kind === "count");
const route = (run) => events(run).filter(({ kind }) => kind === "path");

/** What each `data-fact` stands for, given the figures' searches. */
const FACTS = {
  "wave-moves": ({ wave }) => answer(wave),
  "first-ring": ({ queue }) => pushes(queue).filter(({ value }) => value === 1).length,
  "second-distance": ({ queue }) => queue.at(11).event.value,
  "queue-moves": ({ queue }) => answer(queue),
  "route-moves": ({ parents }) => answer(parents),
  "graph-edges": ({ graph }) => answer(graph),
  sources: ({ sources }) => pushes(sources).filter(({ from }) => !from).length,
  farthest: ({ sources }) => answer(sources),
  "line-start": ({ count }) => route(count).at(-1).state[0],
  "line-goal": ({ count }) => route(count)[0].state[0],
  "line-moves": ({ count }) => answer(count),
  "line-ways": ({ count }) => answer(count, 1),
  tie: ({ count }) => tie(count).state[0],
  "first-parent": ({ count }) =>
    pushes(count).find(({ state }) => state[0] === tie(count).state[0]).from[0],
  "tied-parent": ({ count }) => tie(count).from[0],
  walls: ({ costs }) => answer(costs),
};

/** In the page: its figures, the numbers that it quotes, and the steps that its words lead to. */
function readArticle() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const prose = document.querySelector("main").cloneNode(true);
  for (const part of prose.querySelectorAll("[data-fact], pre, bfscope-player")) part.remove();
  return {
    figures: all("bfscope-player").map(({ attributes, textContent }) => ({
      input: textContent,
      ...Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
      caption: undefined,
    })),
    quoted: all("[data-fact]").map(({ dataset, textContent }) => [dataset.fact, +textContent]),
    unmarked: [...new Set(prose.textContent.match(/\d+/g))].sort(),
    moments: all("[data-step]").map(({ hash, dataset }) => [hash.slice(1), dataset.step]),
  };
}

test("each number and each moment in the article is true of its figure", async ({
  page,
  origin,
}) => {
  await page.route("**/*.js", (route) => route.abort());
  const articles = [];
  for (const name of PAGES) {
    await page.goto(`${origin}post/${name}`);
    articles.push(await page.evaluate(readArticle));
  }
  const [{ figures, moments }, korean] = articles;
  expect([korean.figures, korean.moments]).toEqual([figures, moments]);
  const searchOf = ({ problem, input, until, max, start, goal }, variant) =>
    recorded({ problem, input, until, max: max && Number(max), start, goal, variant });
  const runs = Object.fromEntries(figures.map((figure) => [figure.id, searchOf(figure)]));
  for (const { quoted, unmarked } of articles) {
    expect(quoted).toEqual(quoted.map(([fact]) => [fact, FACTS[fact](runs)]));
    expect(new Set(quoted.map(([fact]) => fact)).size).toBe(Object.keys(FACTS).length);
    // These two state the rules, such as what a move costs.
    expect(unmarked).toEqual(["0", "1"]);
  }

  const told = moments
    .filter(([, step]) => step !== "end")
    .map(([id, step]) => {
      const [now, next] = [0, 1].map((ahead) => runs[id].at(Number(step) + ahead).event);
      if (id === "count") return `${id}: ${now.kind} ${now.state} from ${now.from}`;
      if (now.kind === "visit")
        return `${id}: after ${runs[id].at(step - 1).value}, visits ${now.value}`;
      return `${id}: before a ${next.kind} at ${next.value}`;
    });
  expect(told).toEqual([
    ...[0, 1, 1].map((distance) => `queue: before a visit at ${distance}`),
    "queue: after 1, visits 2",
    "sources: after 2, visits 3",
    "count: enqueue 5 from 4",
    "count: count 5 from 6",
    "costs: after 0, visits 1",
    "costs: after 1, visits 2",
    "layers: after 5, visits 6",
  ]);
  expect(figures.filter(({ id, step }) => step < runs[id].length).map(({ id }) => id)).toEqual([
    "wave",
    "queue",
  ]);
  // Marking a cell as seen, whatever the breaks used, turns away the only walker who can finish.
  expect(answer(searchOf(figures.at(-1), "visited-2d"))).toBe(-1);
});

for (const [name, width, colorScheme] of [
  [PAGES[0], 1440, "light"],
  [PAGES[1], 390, "dark"],
]) {
  test(`${name} is still, follows its links and passes axe`, async ({ page, origin }) => {
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`${origin}post/${name}`);
    const figures = page.locator("bfscope-player");
    const moved = await figures.evaluateAll(async (all) => {
      await Promise.all(all.map(({ ready }) => ready));
      return all.filter((each) => each.autoplay || `${each.step}` !== each.getAttribute("step"));
    });
    expect(moved).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await violations(page)).toEqual([]);

    await page.click('[href="#queue"][data-step="11"]');
    await expect(page.locator("#queue")).toHaveJSProperty("step", 11);
    await page.click('[data-levels="true"]');
    await expect(page.locator("#graph")).toHaveJSProperty("levels", true);
    await expect(page.locator("#graph")).toBeInViewport({ ratio: 0.99 });
  });
}

test("the gallery and the lessons lead to the article, and its wave plays", async ({
  site,
  page,
}) => {
  const link = page.getByRole("link", { name: "Breadth-first search from zero" });
  await page.click("#problem");
  await expect(link).toBeVisible();
  await site.button("Close").click();
  await site.button("Lessons").click();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await link.click();
  const opening = Number(await page.getAttribute("#wave", "step"));
  await expect.poll(() => site.get("step")).toBeGreaterThan(opening);

  // Between two steps of play the picture is the same, so drawing it would only cost time.
  const drawings = await site.player.evaluate(async (player) => {
    player.speed = 0.5;
    await player.seek(100);
    const context = player.shadowRoot.querySelector("canvas[role=img]").getContext("2d");
    let count = 0;
    context.setTransform = () => count++;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return count;
  });
  expect(drawings).toBe(0);
});

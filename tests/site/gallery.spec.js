import { expect, test } from "@playwright/test";
import { PROBLEMS } from "../../www/catalogue.js";
import { wordsIn } from "../../www/locales/site.js";
import { aliasOf, ENTRIES, findProblems, topicOf } from "../../www/site/gallery/entries.js";

const found = (query) => findProblems(query).map(({ id }) => id);

test("the gallery is in teaching order, and the default problem is still the first released", () => {
  expect(ENTRIES.map(({ problem }) => problem.name).join(" ")).toBe(
    "maze graph components spread islands escape line 13913 12851 13549 12886 2206 14442 1261",
  );
  expect(PROBLEMS[0].id).toBe("line-count");
});

test("every problem is found by its names in either language, and first by its number", () => {
  for (const t of ["en", "ko"].map(wordsIn)) {
    for (const problem of PROBLEMS) {
      const { id, number } = problem;
      expect(found(t.problems[id].title)).toContain(id);
      if (number) expect(found(aliasOf(problem, t))[0]).toBe(id);
    }
    for (const { problem } of ENTRIES) expect(found(topicOf(problem, t))).toContain(problem.id);
  }
});

test("a query is read as people type it", () => {
  for (const [query, id] of Object.entries({
    MAZE: "maze",
    미로: "maze",
    boj2178: "2178",
    "백준 7576번": "7576",
    "２２０６": "wall-break",
    "lc 200": "leetcode-200",
    벽부수고: "wall-break",
    숨바꼭질3: "line-zero-one",
    토마토: "7576",
    "flood fill": "islands",
    knight: "7562",
    cables: "2606",
  }))
    expect(found(query)[0], query).toBe(id);
  expect(found("99999")).toEqual([]);
  expect(found(" ")).toHaveLength(PROBLEMS.length);
});

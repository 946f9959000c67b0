// One printed page: a worksheet, or its key.
import { headingOf, wordsOf } from "../../catalogue.js";
import { h, present } from "../../dom.js";
import { Run } from "../../engine/run.js";
import { answerOf } from "../../panels/story.js";
import { siteSpaceOf } from "../../spaces/site.js";
import { ROWS, visitsOf } from "./exercise.js";

/** @typedef {ReturnType<typeof visitsOf>["rows"][number]} Visit */
/** @typedef {import("../../locales/site.js").Words} Words */

/** Two lines of the key's queue column, which is narrower beside a column for the wave. */
const [LONGEST_QUEUE, LONGEST_BESIDE_WAVES] = [150, 110];

/** @param {string[]} queue @param {number} longest @param {Words} t */
function queueText(queue, longest, t) {
  const text = queue.join("  ");
  return text.length > longest
    ? `${text.slice(0, text.lastIndexOf("  ", longest))} …`
    : text || t.empty;
}

/** Each column's heading, its class, and its text in the key. @param {Run} run @param {Words} t @returns {[string, string, (visit: Visit) => string | number][]} */
function columnsOf(run, t) {
  const { problem } = run;
  const waves = siteSpaceOf(problem).worksheet.waveColumn?.(run, t);
  const { frontier, secondArray } = problem;
  const longest = waves ? LONGEST_BESIDE_WAVES : LONGEST_QUEUE;
  const calls = frontier === "calls";
  return present([
    [
      calls ? t.sheet.entered : t.sheet.taken,
      siteSpaceOf(problem).worksheet.stateColumn,
      ({ state }) => state,
    ],
    // A sweep asks which search finds a state, and not how far it lies.
    !problem.sweeps && [wordsOf(problem, t).measure, "narrow", ({ value }) => value],
    waves
      ? [waves[0], "narrow", ({ wave }) => waves[1](wave)]
      : problem.sweeps && [t.sheet.search, "narrow", ({ wave }) => wave + 1],
    secondArray === "count" && [t.sheet.arrays.count, "narrow", ({ count }) => count],
    secondArray === "prev" &&
      !siteSpaceOf(problem).worksheet.hasParents && [
        t.sheet.arrays.prev,
        "narrow",
        ({ parent }) => parent,
      ],
    calls
      ? [t.sheet.calledFrom, "wide", ({ parent }) => parent]
      : [
          t.sheet.queueAfter(t.frontiers[frontier][0]),
          "wide",
          ({ queue }) => queueText(queue, longest, t),
        ],
  ]);
}

/** A problem that keeps predecessors asks for the route too. @param {Run} run @param {Words} t */
function keyAnswer(run, t) {
  const route = run.problem.secondArray === "prev" ? [...run.route].reverse() : [];
  const names = (/** @type {number[]} */ ids) => ids.map((id) => run.nameOfId(id));
  const states =
    route.length > ROWS
      ? [...names(route.slice(0, ROWS / 2)), "…", ...names(route.slice(-2))]
      : names(route);
  return answerOf(run, t) + (states.length ? `: ${states.join(" → ")}` : "");
}

/** Both pages of one search. Needs the engine loaded. @param {import("../../engine/request.js").Request} request @param {string} label What tells it from the other sheets. @param {Words} t */
export function pagesOf(request, label, t) {
  const run = new Run(request);
  // The key gives the answer, even of a search that is longer than the sheet.
  while (!run.complete) run.recordSlice();
  const { id } = run.problem;
  const { picture, givens, holdsAnswer } = siteSpaceOf(run.problem).worksheet;
  const { rows, last, whole } = visitsOf(run);
  const columns = columnsOf(run, t);
  const toTheEnd = run.seeksGoal ? t.sheet.toTheEnd : t.sheet.untilEmpty;
  const answerLabel = whole ? t.sheet.answer : t.sheet.wholeAnswer;
  const [sheet, key] = [false, true].map((filled) =>
    h(
      "article",
      { class: filled ? "page key" : "page" },
      h(
        "div",
        { class: "page-head" },
        h("h2", {}, headingOf(run.problem, t)),
        h("span", {}, label),
      ),
      filled
        ? h("p", { class: "name" }, h("b", {}, t.sheet.key))
        : h("p", { class: "name" }, t.sheet.name, h("u")),
      h("p", {}, t.problems[id].statement, " ", h("b", {}, givens(run, t))),
      h("p", {}, t.problems[id].rules, " ", whole ? toTheEnd : t.sheet.firstVisits(ROWS)),
      h("div", { class: "picture" }, ...picture(run, t, filled ? last : 0)),
      h(
        "table",
        { class: "visits" },
        h(
          "tr",
          {},
          h("th", { class: "index" }, "#"),
          ...columns.map(([name, size]) => h("th", { class: size }, name)),
        ),
        ...Array.from({ length: ROWS }, (_, index) =>
          h(
            "tr",
            {},
            h("th", {}, `${index + 1}`),
            ...columns.map(([, size, text]) =>
              h("td", { class: size }, filled && rows[index] && `${text(rows[index])}`),
            ),
          ),
        ),
      ),
      (filled || (whole && !holdsAnswer?.(run))) &&
        h("p", { class: "name" }, answerLabel, filled ? h("b", {}, keyAnswer(run, t)) : h("u")),
    ),
  );
  run.free();
  return { sheet, key, whole };
}

// What goes on one worksheet: a search, and its first visits as the rows of a table.
import { Run } from "../../engine/run.js";
import { seeded } from "../../random.js";
import { siteSpaceOf } from "../../spaces/site.js";

/** As many as fit under the picture on both A4 and Letter. */
export const ROWS = 16;
const LEAST_ROWS = 8;
const MOST_TRIES = 3000;

/** Each visit's state and value, what the problem keeps besides, and the queue once its moves are tried. @param {Run} run */
export function visitsOf(run) {
  const name = (/** @type {number} */ id) => run.nameOfId(id).replaceAll(", ", ",");
  const rows = [];
  let last = 0;
  for (
    let step = run.visit(0);
    step !== null && rows.length < ROWS;
    step = run.visit(rows.length)
  ) {
    const { current, value } = run.at(step);
    const { count, parent, wave } = run.known(step, current ?? 0);
    last = (run.visit(rows.length + 1) ?? run.searchEnd + 1) - 1;
    // In a sweep the next source is queued only after the queue has emptied.
    const { kind, from } = run.at(last).event ?? {};
    if (kind === "enqueue" && !from) last--;
    const after = run.at(last);
    const queue = run.frontier(after, 0, 3 * ROWS).map(({ id }) => name(id));
    rows.push({
      state: name(current ?? 0),
      value: value ?? 0,
      count,
      wave,
      parent: parent === null ? "–" : name(parent),
      queue,
    });
  }
  return { rows, last, whole: run.complete && run.visit(ROWS) === null };
}

/** Whether a search fills a sheet, ends on it, and shows what its problem is about. @param {Run} run */
function suitsASheet(run) {
  const { visits, counts, skips } = run.at(run.length);
  const { secondArray, frontier } = run.problem;
  const { isTelling } = siteSpaceOf(run.problem).worksheet;
  if (!run.complete || visits < LEAST_ROWS || visits > ROWS || !skips) return false;
  if (isTelling) return isTelling(run);
  return secondArray === "count"
    ? counts > 0
    : frontier !== "deque" || run.find("front", 0, true) !== null;
}

/** Different small searches, the same ones for the same seed. Needs the engine loaded. @param {import("../../catalogue.js").Problem} problem @param {number} seed @param {number} count */
export function seededRequests(problem, seed, count) {
  const [random, found] = [seeded(seed), new Map()];
  const between = (/** @type {number} */ least, /** @type {number} */ most) =>
    least + Math.floor(random() * (most - least + 1));
  for (let tries = 0; found.size < count && tries < MOST_TRIES * count; tries++) {
    const request = {
      problem: problem.id,
      ...siteSpaceOf(problem).worksheet.random(problem, between),
    };
    const run = new Run(request);
    // Small enough to end here, or else too long for a sheet.
    run.recordSlice(20 * ROWS);
    if (suitsASheet(run)) found.set(request.input, request);
    run.free();
  }
  return [...found.values()];
}

// Makes the stored form of a raw run: reads it, compares it with the right search, and packs it.
import { findProblem } from "../../catalogue.js";
import {
  fingerprint,
  KINDS,
  LONGEST_SOURCE,
  MOST_STEPS,
  VERSION,
} from "../../engine/recorded-data.js";
import { readCases } from "../../engine/request.js";
import { Run } from "../../engine/run.js";
import { witnessOf } from "../../spaces/recorded.js";
import { rightVariantOf } from "../../variants.js";
import { deflate } from "../stored/deflate.js";
import { Follower } from "./follow.js";
import { inferReadings } from "./infer.js";
import { judge } from "./judge.js";
import { stateGraph } from "./state-graph.js";

/** @import { Request } from "../../engine/options.js" */
/** @import { Recorded } from "../../engine/recorded-data.js" */
/** @import { Plain, Reading } from "./follow.js" */
/** @import { Outcome } from "./judge.js" */
/** @import { RawRun } from "./raw.js" */

/** A run that has been made may be made again, under another reading. @typedef {Omit<RawRun, "steps" | "printed"> & { steps: (Partial<Plain> & Pick<Plain, "kind" | "item">)[], printed?: string | null, accepted?: boolean | null }} Given */

/** In characters. A log's output that is this long has been cut, and so cannot be judged. */
export const LONGEST_PRINTED = 200;

/** Queues that were never used leave no gap in the numbering. @param {Given} raw */
function tidied({ steps, cut, ending = "finished", endLine, printed, source = "" }) {
  const kept = steps.slice(0, MOST_STEPS);
  const queues = new Map(
    [...new Set(kept.map(({ queue = 0 }) => queue))].map((queue, at) => [queue, at]),
  );
  return {
    steps: kept.map(({ kind, item, line, queue = 0, from }) => ({
      kind,
      item,
      from,
      line: line ?? 0,
      queue: queues.get(queue) ?? 0,
    })),
    cut: Boolean(cut) || steps.length > MOST_STEPS,
    ending,
    ...(endLine && { endLine }),
    printed: printed?.slice(0, LONGEST_PRINTED) ?? null,
    source: source.slice(0, LONGEST_SOURCE),
  };
}

/** @param {Request} search @returns {Request} */
function rightSearchOf(search) {
  const problem = findProblem(search.problem ?? null);
  return { ...search, variant: problem && rightVariantOf(problem), until: "answer" };
}

/** @template T @param {Request} request @param {(run: Run) => T | Promise<T>} use */
async function withSearch(request, use) {
  const run = new Run(request);
  try {
    await run.record();
    return await use(run);
  } finally {
    run.free();
  }
}

/** What a run tells of its program, with the help of its witness. @param {Follower} follower @param {Given} raw */
async function habitsOf(follower, { witness: steps }) {
  if (!steps?.length) return { readings: inferReadings(follower), triesEveryMove: false };
  const { problem } = follower.right;
  const search = { problem: problem.id, input: witnessOf(problem) };
  return withSearch(rightSearchOf(search), (right) => {
    const witness = new Follower(right, tidied({ steps }).steps);
    const readings = inferReadings(follower, witness);
    const arrivals = [...witness.follow(readings[0])].map(({ arrival }) => arrival);
    const triesEveryMove =
      arrivals.some(({ id }) => id === null) &&
      arrivals.every(({ parent }) => parent?.arrival.id !== null);
    return { readings, triesEveryMove };
  });
}

/** Of readings that fit equally well, so many are judged. */
const MOST_RIVALS = 3;

/** A square grid may fit with its rows and columns either way round. A program that is not known to be wrong gets the benefit of that doubt. @param {Follower} follower @param {Outcome} outcome @param {Reading[]} readings */
function fairestReading(follower, outcome, readings) {
  const rivals = readings.slice(0, MOST_RIVALS);
  if (rivals.length === 1 || outcome.accepted === false) return rivals[0];
  const unjudged = { ...outcome, accepted: null };
  const isBlameless = (/** @type {Reading} */ reading) =>
    !judge(follower, [...follower.follow(reading)], unjudged, reading).step;
  return rivals.find(isBlameless) ?? rivals[0];
}

/** Rejects with the input's error. @param {Given} raw @param {Request} search @param {Reading} [chosen] In place of the one that is worked out. @returns {Promise<Recorded>} */
export function makeRecorded(raw, search, chosen) {
  return withSearch(rightSearchOf(search), async (right) => {
    const run = tidied(raw);
    const isJudged = raw.printed != null && run.ending === "finished";
    const { accepted = isJudged ? right.accepts(raw.printed ?? "") : null } = raw;
    const follower = new Follower(right, run.steps);
    const { readings, ...habits } = chosen ? { readings: [chosen] } : await habitsOf(follower, raw);
    const outcome = { ...run, ...habits, accepted };
    const reading = fairestReading(follower, outcome, readings);
    const followed = [...follower.follow(reading)];
    // The run is of every case, and the right search of only one.
    const hasManyCases = readCases(search).length > 1;
    return {
      ...run,
      case: fingerprint(right),
      accepted,
      reading,
      names: null,
      finding:
        hasManyCases && !accepted
          ? { kind: "several" }
          : judge(follower, followed, outcome, reading),
      steps: followed.map(({ arrival: { state, distance, parent, number }, take }, index) => ({
        ...run.steps[index],
        state,
        distance: take?.distance ?? distance,
        from: number === index + 1 ? (parent?.number ?? 0) : 0,
      })),
    };
  });
}

/** For a problem that is not known: the run, and the search of the graph that it is shown on. @param {Given} raw */
export async function makeStateGraph(raw) {
  const run = tidied(raw);
  const { input, names, steps } = stateGraph(run.steps);
  const search = { problem: "graph", input, directed: "1", format: "adjacency" };
  /** @type {Recorded} */
  const recorded = await withSearch(search, (graph) => {
    const ids = new Map(names.map((_, id) => [Number(graph.nameOf([id])), id]));
    return {
      ...run,
      case: fingerprint(graph),
      accepted: null,
      reading: { roles: [], base: 0 },
      names,
      finding: null,
      steps: steps.map(({ vertex, ...rest }, index) => ({
        ...run.steps[index],
        ...rest,
        state: [ids.get(vertex) ?? 0],
      })),
    };
  });
  return { recorded, search };
}

/** @param {Recorded} recorded */
export async function packRecorded({ steps, source, ...rest }) {
  const rows = steps.map(({ kind, state, distance, from, line, queue, item }, index) => [
    ...[KINDS.indexOf(kind), state, distance, from && index + 1 - from],
    ...[line, queue, item],
  ]);
  const parts = [JSON.stringify({ ...rest, steps: rows }), ...(source ? [source] : [])];
  return [VERSION, ...(await Promise.all(parts.map(deflate)))].join(".");
}

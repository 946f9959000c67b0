// Beside each built-in lesson, lesson-facts.js says what its numbers stand for, in the order that the
// English quotes them. A stop has two lists: while it asks (note, hint, question), and once answered
// (right choice, explanation). Each reads the trace that is then on screen, through `factsAt`.
import { record } from "../../dist/bfscope.mjs";
import { readLessons } from "../../scripts/problems.js";

/** The search that a player's attributes name, at a step. */
export async function factsAt({ problem, input, max, variant, compare }, step) {
  const run = (change) => record(problem, input, { max: max || undefined, variant: change });
  const [own, usual, rival] = await Promise.all([variant, "", compare].map(run));
  const events = (trace) => Array.from({ length: trace.length }, (_, at) => trace.event(at + 1));
  const pushes = (trace) => events(trace).filter(({ kind }) => kind === "enqueue").length;
  const route = (trace) =>
    events(trace)
      .filter(({ kind }) => kind === "path")
      .map(({ state }) => state)
      .reverse();
  const printed = (trace) => trace.output.trim().split(/\s/).map(Number);
  const known = (state) => own.known(step, [state].flat());
  const queue = own.frontier(step);
  return {
    header: input.split("\n")[0].split(" ").map(Number),
    max: Number(max),
    ...own.event(step),
    ahead: (steps) => own.event(step + steps),
    queue,
    times: [...new Set(queue.map((state) => known(state).value))],
    time: (state) => known(state).value,
    count: (state) => known(state).count,
    prev: (state) => known(state).predecessor,
    prints: printed(own),
    right: printed(usual),
    route: route(own),
    pushes: pushes(own),
    starts: events(own).filter(({ kind, from }) => kind === "enqueue" && !from).length,
    rivalPushes: pushes(rival),
    rivalTime: (state) => rival.known(rival.length, [state].flat()).value,
  };
}

/** By problem, for every folder that has a lesson. */
export const FACTS = {};
for (const id of Object.keys(readLessons()))
  FACTS[id] = (await import(`../../problems/${id}/lesson-facts.js`)).facts;

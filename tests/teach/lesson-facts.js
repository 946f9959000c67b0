// What each number in a built-in lesson stands for, in the order that the English quotes them.
// A stop has two lists: while it asks (note, hint, question), and once answered (right choice,
// explanation). Each reads the trace that is then on screen, through `factsAt`.
import { record } from "../../dist/bfscope.mjs";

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
    rivalPushes: pushes(rival),
  };
}

const sum = (numbers) => numbers.reduce((a, b) => a + b);

export const FACTS = {
  "line-path": [
    [(s) => [s.header]],
    [(s) => [s.times, s.queue, s.ahead(1).state, s.ahead(2).state], (s) => [s.times]],
    [(s) => [s.from, s.ahead(1).state, s.time(s.from) + 1], (s) => [s.time(s.state)]],
    [(s) => [s.header[1], s.from, s.value], (s) => [s.times[0], s.times[0] + 1]],
    [() => [], (s) => [s.route, s.route[2], s.prev(s.route[2]), s.time(6) === s.time(4) && 6]],
    [(s) => [s.header, s.prints[0], s.right[0]], (s) => [s.route]],
  ],
  "line-count": [
    [(s) => [s.header, s.count(s.header[0])]],
    [
      (s) => [s.from, s.value, s.count(s.header[1])],
      (s) => [s.from, s.time(s.from), s.time(s.state), s.value],
    ],
    [(s) => [s.header, s.state], (s) => [s.value]],
    [
      (s) => [s.from, s.count(s.from), s.ahead(1).state, s.time(s.from) + 1],
      (s) => [s.count(s.state), s.time(s.state)],
    ],
    [
      (s) => [s.count(s.header[1]), s.prev(s.header[1]), s.state, s.value + 1],
      (s) => [s.value, s.from, s.old, s.count(s.from), s.value],
    ],
    [(s) => [s.header, s.old, s.value, s.right[1]], () => []],
  ],
  "line-zero-one": [
    [(s) => [s.header, s.max, s.ahead(1).state], (s) => [s.value]],
    [(s) => [s.queue, s.times, s.state, s.ahead(1).state, s.ahead(1).value], (s) => [s.times]],
    [(s) => [s.times]],
    [(s) => [s.from, s.state, s.value], (s) => [s.old, s.value]],
    [(s) => [s.header, s.prints, s.right], () => []],
  ],
  stones: [
    [(s) => [s.header], (s) => [s.state, sum(s.state)]],
    [(s) => [s.value, sum(s.state)], (s) => [sum(s.header), s.state]],
    [(s) => [s.state, s.ahead(1).state], () => []],
    [(s) => [s.state, s.value], (s) => [s.route.length - 1]],
    [(s) => [s.header, s.state], (s) => [sum(s.header) / 3]],
  ],
  "wall-break": [
    [(s) => [s.state.slice(0, 2)]],
    [(s) => [s.ahead(1).state.slice(0, 2), s.time(s.ahead(1).state.with(2, 1))], (s) => [s.state]],
    [(s) => [s.from.slice(0, 2), s.state.slice(0, 2)], (s) => [s.from, s.value]],
    [(s) => [s.prints, s.header, s.route.at(-1)[2] + 1, s.header[0] * s.header[1] * 2]],
    [(s) => [s.prints, s.right], (s) => [s.state.slice(0, 2)]],
  ],
  "wall-break-k": [
    [
      ({ header: [rows, columns, k] }) => [k, k + 1, rows * columns],
      ({ header: [rows, columns, k] }) => [
        rows * columns * (k + 1),
        rows * columns,
        k + 1,
        rows * columns * (k + 1),
      ],
    ],
    [(s, answered) => [s.prints, s.pushes, answered.header[2]], (s) => [s.prints, s.pushes]],
    [(s) => [s.value, s.state[2]], (s) => [s.rivalPushes, s.pushes]],
    [(s) => [s.header[0] * s.header[1], s.pushes], (s) => [s.pushes]],
  ],
};

// Stand-ins for students' programs. Each runs a search and returns its raw run.
import "../engine.js";
import { makeRecorded } from "../../www/site/recorded/make.js";

export const [DOWN, UP, RIGHT, LEFT] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

export const SAMPLE = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n";
/** A maze on which a search that keeps `visited` by cell loses the only route. */
export const TRAP = "3 5\n01000\n00011\n11110\n";

/** A deque that notes what is done to it. */
export function recorder() {
  const steps = [];
  const queue = (number = 0) => {
    const items = [];
    const note = (kind, item, line) => {
      steps.push({ kind, item, line, queue: number });
      return item;
    };
    return {
      items,
      start: (item) => items.push(note("push", item, 5 + 20 * number)),
      push: (item) => items.push(note("push", item, 12)),
      pushFront: (item) => items.unshift(note("push-front", item, 14)),
      take: () => note("take", items.shift(), 7),
      pop: () => note("take", items.pop(), 7),
    };
  };
  return { steps, queue };
}

/**
 * A solution of a maze whose walls can be broken.
 * `item` writes a state, `marks` is by "state", "cell" or "fewest" breaks, `markOn` is "push" or "take", and `stop` is
 * at the goal's "take", in "sight" of it, or "never".
 */
export function breaker(input, style = {}) {
  const { item = (r, c, w) => [r, c, w], moves = [DOWN, UP, RIGHT, LEFT], marks = "state" } = style;
  const { markOn = "push", stop = "take", stack, wraps, extra = 0, print = String } = style;
  const [header, ...rows] = input.trim().split("\n");
  const [n, m, k = 1] = header.split(" ").map(Number);
  const { steps, queue } = recorder();
  const [q, states, fewest] = [queue(), [[0, 0, 0, 1]], new Map()];
  const key = (r, c, w) => `${(r + n) % n} ${(c + m) % m} ${marks === "state" ? w : ""}`;
  const isSeen = (r, c, w) => fewest.get(key(r, c, w)) <= (marks === "fewest" ? w : 99);
  const isGoal = (r, c) => r === n - 1 && c === m - 1;
  const done = (answer) => ({ steps, printed: `${print(answer)}\n` });
  let answer = -1;
  q.start(item(0, 0, 0, 1, k, m));
  if (markOn === "push") fewest.set(key(0, 0, 0), 0);
  while (states.length && steps.length < 30_000) {
    const [r, c, w, d] = stack ? states.pop() : states.shift();
    stack ? q.pop() : q.take();
    if (markOn === "take" && !style.repeats && isSeen(r, c, w)) continue;
    if (markOn === "take") fewest.set(key(r, c, w), w);
    if (isGoal(r, c) && answer < 0) answer = d;
    if (answer > 0 && stop !== "never") break;
    for (const [down, right] of moves) {
      const [y, x] = [r + down, c + right];
      if (y >= n || x >= m || y < (wraps ? -n : 0) || x < (wraps ? -m : 0)) continue;
      const used = w + Number(rows.at(y).at(x));
      if (used > k + extra || isSeen(y, x, used)) continue;
      if (stop === "sight" && isGoal(y, x)) return done(d + 1);
      if (markOn === "push") fewest.set(key(y, x, used), used);
      states.push([y, x, used, d + 1]);
      q.push(item(y, x, used, d + 1, k, m));
    }
  }
  return done(answer);
}

/** It keeps `visited` by cell, stores (distance, x, y, breaks left) and tries left first. */
export const BY_CELL = {
  marks: "cell",
  item: (r, c, w, d, k) => [d, c, r, k - w],
  moves: [LEFT, RIGHT, UP, DOWN],
};

/** The same run, as a log of its takes would have it. */
export const asLog = ({ steps }) => ({
  steps: steps.filter(({ kind }) => kind === "take").map(({ kind, item }) => ({ kind, item })),
});

export const made = (problem, input, raw, reading) =>
  makeRecorded(raw, { problem, input }, reading);

export const findingOf = async (...given) => (await made(...given)).finding;
export const unprinted = ({ steps }) => ({ steps });

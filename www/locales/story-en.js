// One sentence a step. A variant's own sentence wins over its problem's, and that over its family's.
import { counted } from "./format.js";

/** @typedef {import("../panels/story.js").Details} Details */
/** @typedef {Record<string, Record<string, (details: Details) => string>>} Story */

const DIRECTIONS = ["Down", "Up", "Right", "Left"];

/** @param {Details} d */
const queue = (d) => (d.deque ? "deque" : "queue");
/** @param {Details} d */
const broken = (d) => `${counted(d.breaks, "wall")} broken`;
/** @param {Details} d */
const goesOn = (d) => (d.stops ? "" : ", though the search goes on");
/** @param {Details} d */
const transfer = (d) =>
  `Moving ${d.moved} from ${"ABC"[d.move % 3]} to ${"ABC"[Math.floor(d.move / 3)]}`;

/** @param {Details} d */
const takenAsFinal = (d) =>
  `The goal, ${d.state}, is taken out, and this search takes its ${d.value} as the answer${goesOn(d)}.`;
/** @param {Details} d */
const stacked = (d) =>
  `${DIRECTIONS[d.move]}: ${d.state} is new with ${broken(d)}, so it gets distance ${d.value} and goes on top of the stack.`;
/** @param {Details} d */
const unmarked = (d) =>
  `${DIRECTIONS[d.move]}: ${d.state} with ${broken(d)} has not been taken out yet, so it is queued, even if it is already waiting.`;

/** @type {Story} */
export const story = {
  line: {
    intro: (d) =>
      `How soon can ${d.start} get to ${d.goal} by the moves −1, +1 and ×2${d.deque ? ", if ×2 is free" : ""}? Press play, or step with →.`,
    start: (d) =>
      `The start, ${d.state}, has time 0 and goes into the ${queue(d)}: the list of positions waiting for their turn.`,
    visit: (d) =>
      `${d.state}, reached at time ${d.value}, is at the front of the ${queue(d)}, so it is taken out and its moves are tried.`,
    goal: (d) =>
      `The goal, ${d.state}, leaves the ${queue(d)}: all earlier times are done, so time ${d.value} is final${goesOn(d)}.`,
    enqueue: (d) =>
      `${d.sum} is new and the move ${d.free ? "is free" : "takes a second"}, so it gets time ${d.value} and joins the back of the ${queue(d)}.`,
    arrive: (d) =>
      `${d.sum} is the goal, reached at time ${d.value}; it is queued like any other, and is settled when its turn comes.`,
    front: (d) =>
      `${d.sum} is new and doubling is free, so it keeps time ${d.value} and goes to the front of the deque.`,
    relax: (d) =>
      `${d.sum} is now reached at time ${d.value}, sooner than ${d.old}, so its time is lowered and it is queued again.`,
    seen: (d) =>
      d.value > d.offered
        ? `${d.sum} is skipped because it was seen before, though time ${d.offered} would beat its ${d.value}.`
        : `${d.sum} was already reached at time ${d.value}, so arriving at time ${d.offered} gains nothing and is skipped.`,
    outside: (d) => `${d.sum} is off the line, which runs from 0 to ${d.limit}, so it is skipped.`,
    pathStart: (d) => `The route is traced backwards, starting at the goal, ${d.state}.`,
    path: (d) => `${d.from} was reached from ${d.state}, so ${d.state} is on the route.`,
    found: (d) =>
      `The least time from ${d.start} to ${d.goal} is ${counted(d.value, "second")}${d.route && `: ${d.route}`}.`,
  },
  "line-count": {
    intro: (d) =>
      `How soon can ${d.start} get to ${d.goal} by the moves −1, +1 and ×2, and by how many routes? Press play, or step with →.`,
    start: (d) =>
      `The start, ${d.state}, has time 0 and a count of 1 route, and goes into the queue: the list of positions waiting for their turn.`,
    enqueue: (d) =>
      `${d.sum} is new, so it gets time ${d.value} and joins the queue; ${d.from} has ${counted(d.count, "route")}, so ${d.state} has ${d.count} so far.`,
    arrive: (d) =>
      `${d.sum} is the goal, at time ${d.value}, but another route may tie, so it is queued and the search goes on until its turn.`,
    count: (d) =>
      `${d.sum} is reached again at time ${d.value}, so its count becomes ${d.old} + ${d.count - d.old} = ${d.count}.`,
    found: (d) =>
      `The least time from ${d.start} to ${d.goal} is ${counted(d.value, "second")}, and there ${d.count === 1 ? "is" : "are"} ${counted(d.count, "route")} that fast.`,
  },
  "line-path": {
    enqueue: (d) =>
      `${d.sum} is new, so it gets time ${d.value}, notes that it came from ${d.from}, and joins the queue.`,
    pathStart: (d) => `The walk back begins: the goal, ${d.state}, is pushed on a stack.`,
    path: (d) => `prev[${d.from}] is ${d.state}, so ${d.state} is pushed on the stack.`,
    found: (d) =>
      `Read off the top of the stack, the route runs ${d.route || `from ${d.start} to ${d.goal}`} and takes ${counted(d.value, "second")}.`,
  },
  stones: {
    intro: (d) =>
      `Can ${d.start} become three equal piles, if a move doubles a pile out of a larger one? Press play, or step with →.`,
    start: (d) => `The search starts at ${d.state} and marks it as seen.`,
    visit: (d) =>
      `${transfer(d)} gives ${d.state}, which is new, so the search marks it and goes deeper, to depth ${d.value}.`,
    goal: (d) => `${d.state} is three equal piles, so the answer is yes (1)${goesOn(d)}.`,
    seen: (d) => `${transfer(d)} would give ${d.state}, which is marked as seen, so it is skipped.`,
    backtrack: (d) =>
      `${d.state} has no moves left to try, so its call returns${d.from && ` to ${d.from}`}.`,
    pathStart: (d) => `The moves are traced backwards, starting at the goal, ${d.state}.`,
    path: (d) => `${d.from} was reached from ${d.state}, so ${d.state} is on the route.`,
    sum: (d) =>
      `Moves never change the total, and ${d.limit} does not divide by 3, so the answer is no (0) with no search.`,
    found: (d) =>
      `This route makes the piles equal in ${counted(d.value, "move")}, so the answer is yes, printed as 1.`,
    notFound: () =>
      "The search has run out of states without finding three equal piles, so it answers no, printed as 0.",
  },
  grid: {
    intro: (d) =>
      `How short can a route from start to goal be, breaking at most ${counted(d.limit, "wall")}? Press play, or step with →.`,
    start: (d) =>
      `The start, ${d.state}, has distance 1 and goes into the queue: the list of states waiting for their turn.`,
    visit: (d) =>
      `${d.state} with ${broken(d)}, at distance ${d.value}, is taken from the queue, and its four neighbours are tried.`,
    goal: (d) =>
      `The goal, ${d.state}, leaves the queue: all shorter distances are done, so ${d.value} is the answer${goesOn(d)}.`,
    enqueue: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is open and new with ${broken(d)}, so it gets distance ${d.value} and joins the queue.`,
    arrive: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is the goal, at distance ${d.value}; it is queued like any other, and is settled when its turn comes.`,
    back: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is the start again, but with ${broken(d)} it is a new state, so it is queued at distance ${d.value}.`,
    break: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is a wall, so it is broken and queued in the layer “${broken(d)}”, at distance ${d.value}.`,
    seen: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} was already reached with ${broken(d)}, at distance ${d.value}, so it is skipped.`,
    outside: (d) => `${DIRECTIONS[d.move]}: ${d.state} is outside the maze, so it is skipped.`,
    stopped: () => "Repeats have flooded the queue, so the search is stopped here, with no answer.",
    "no-break": (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is a wall and no break is left, so it is skipped.`,
    pathStart: (d) => `The route is traced backwards, starting at the goal, ${d.state}.`,
    path: (d) =>
      `${d.from} was reached from ${d.state} with ${broken(d)}, so ${d.state} is on the route.`,
    found: (d) =>
      `This route has ${counted(d.value, "cell")}, both ends counted, and breaks ${counted(d.breaks, "wall")}, so the answer is ${d.value}.`,
    notFound: () => "The queue is empty and the search has not found the goal, so it answers −1.",
  },
  "grid-zero-one": {
    intro: () =>
      "How few walls must be broken to get from start to goal? Press play, or step with →.",
    start: (d) =>
      `The start, ${d.state}, has no walls broken and goes into the deque: the list of cells waiting for their turn.`,
    visit: (d) =>
      `${d.state}, with ${counted(d.value, "wall")} broken, is at the front of the deque, so it is taken out and its four neighbours are tried.`,
    goal: (d) =>
      `The goal, ${d.state}, leaves the deque: all cheaper cells are done, so ${d.value} is the answer${goesOn(d)}.`,
    front: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is open and new, so it is free: it keeps ${counted(d.value, "wall")} broken and goes to the front of the deque.`,
    break: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is a wall, which makes ${d.value} broken, so it joins the back of the deque.`,
    arrive: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} is the goal, with ${counted(d.value, "wall")} broken; like any open cell, it goes to the front.`,
    seen: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} was already reached with ${counted(d.value, "wall")} broken, so arriving with ${d.offered} gains nothing and is skipped.`,
    path: (d) => story.line.path(d),
    found: (d) =>
      `This route breaks ${counted(d.value, "wall")} and none breaks fewer, so the answer is ${d.value}.`,
  },
  "no-recount": {
    seen: (d) =>
      d.value === d.offered
        ? `${d.sum} is reached again at time ${d.value}, but this search ignores the tie.`
        : story.line.seen(d),
  },
  "first-visit-final": { goal: takenAsFinal },
  "never-past-target": { goal: takenAsFinal },
  "queue-for-deque": { goal: takenAsFinal },
  "seen-per-pile": {
    seen: (d) =>
      `${transfer(d)} would give ${d.state}, and each of those sizes has been seen in its pile, so it is skipped.`,
  },
  "breadth-first": {
    start: (d) => `The start, ${d.state}, is marked as seen and goes into the queue.`,
    visit: (d) =>
      `${d.state}, ${counted(d.value, "move")} from the start, is taken from the queue, and its moves are tried.`,
    enqueue: (d) =>
      `${transfer(d)} gives ${d.state}, which is new, so it is marked and joins the queue.`,
    arrive: (d) => `${transfer(d)} gives ${d.state}, the goal, which is queued like any other.`,
  },
  "visited-2d": {
    goal: takenAsFinal,
    seen: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} has been seen, and this search does not ask with how many walls broken, so it is skipped.`,
  },
  "fewest-breaks": {
    seen: (d) =>
      `${DIRECTIONS[d.move]}: ${d.state} was already reached with no more than ${broken(d)}, so it is skipped.`,
  },
  "mark-on-dequeue": { enqueue: unmarked, back: unmarked },
  "goal-after-move": {
    goal: (d) =>
      d.value > 1
        ? takenAsFinal(d)
        : "The start is the goal, but this search tests only the cells that it moves to.",
  },
  "stack-for-queue": {
    start: (d) => `The start, ${d.state}, has distance 1 and goes on the stack.`,
    visit: (d) =>
      `${d.state} with ${broken(d)}, at distance ${d.value}, is the newest on the stack, so it is taken before nearer ones.`,
    enqueue: stacked,
    break: stacked,
    back: stacked,
    arrive: stacked,
    goal: takenAsFinal,
  },
};

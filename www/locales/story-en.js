// The narration of each kind of space, one sentence a step. A problem's folder replaces the
// sentences that differ, and may use the phrases exported here.
import { counted, grouped } from "./format.js";

/** @import { Story } from "../../problems/types.js" */
/** @import { Details } from "../panels/story.js" */

/** @param {Details} d */
const queue = (d) => (d.deque ? "deque" : "queue");
/** @param {Details} d */
export const broken = (d) => `${counted(d.breaks, "wall")} broken`;
/** @param {Details} d */
export const goesOn = (d) => (d.stops ? "" : ", though the search goes on");
/** @param {Details} d */
export const transfer = (d) => `Moving ${d.moved} from ${d.giver} to ${d.taker}`;

/** @param {number} number */
export const vertices = (number) => `${grouped(number)} ${number === 1 ? "vertex" : "vertices"}`;
/** @param {Details} d */
export const neighbours = ({ degree }) =>
  degree > 1
    ? `, and its ${grouped(degree)} neighbours are tried in turn`
    : `, and ${degree ? "its one neighbour is tried" : "has no neighbour to try"}`;

/** Where a move leads, as any kind of space says it. @param {Details} d */
export const target = (d) => d.sum || (d.direction ? `${d.direction}: ${d.state}` : d.state);

/** @param {Details} d */
export const takenAsFinal = (d) =>
  `The goal, ${d.state}, is taken out, and this search takes its ${d.value} as ${d.plus ? "final" : "the answer"}${goesOn(d)}.`;

/** @type {Record<string, Story>} */
export const story = {
  line: {
    intro: (d) =>
      `How soon can ${d.start} get to ${d.goal} by the moves −1, +1 and ×2${d.deque ? ", if ×2 is free" : ""}?`,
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
    seen: (d) =>
      d.value > d.offered
        ? `${d.sum} is skipped because it was seen before, though time ${d.offered} would beat its ${d.value}.`
        : `${d.sum} was already reached at time ${d.value}, so arriving at time ${d.offered} gains nothing and is skipped.`,
    outside: (d) =>
      `${d.sum} is off the line, which runs from ${d.least} to ${d.limit}, so it is skipped.`,
    pathStart: (d) => `The route is traced backwards, starting at the goal, ${d.state}.`,
    path: (d) => `${d.from} was reached from ${d.state}, so ${d.state} is on the route.`,
    found: (d) =>
      `The least time from ${d.start} to ${d.goal} is ${counted(d.value, "second")}${d.route && `: ${d.route}`}.`,
  },
  stones: {
    start: (d) => `The search starts at ${d.state} and marks it as seen.`,
    visit: (d) =>
      `${transfer(d)} gives ${d.state}, which is new, so the search marks it and goes deeper, to depth ${d.value}.`,
    seen: (d) => `${transfer(d)} would give ${d.state}, which is marked as seen, so it is skipped.`,
    backtrack: (d) =>
      `${d.state} has no moves left to try, so its call returns${d.from && ` to ${d.from}`}.`,
    pathStart: (d) => `The moves are traced backwards, starting at the goal, ${d.state}.`,
    path: (d) => `${d.from} was reached from ${d.state}, so ${d.state} is on the route.`,
  },
  graph: {
    intro: (d) => `How many edges from ${d.start} is ${d.goal || "each vertex"}?`,
    start: (d) =>
      `The start, ${d.state}, has distance 0 and goes into the queue: the list of vertices waiting for their turn.`,
    visit: (d) => `${d.state}, at distance ${d.value}, is taken from the queue${neighbours(d)}.`,
    goal: (d) =>
      `The goal, ${d.state}, leaves the queue: all shorter distances are done, so ${d.value} is final${goesOn(d)}.`,
    enqueue: (d) =>
      `${d.state} is new, so it gets distance ${d.value} and parent ${d.from}, and joins the queue.`,
    arrive: (d) =>
      `${d.state} is the goal, at distance ${d.value}; it is queued like any other, and is settled when its turn comes.`,
    seen: (d) =>
      `${d.state} already has distance ${d.value}, so coming from ${d.from}, at ${d.offered}, gains nothing and is skipped.`,
    pathStart: (d) => `The route is traced backwards, starting at the goal, ${d.state}.`,
    path: (d) => `The parent of ${d.from} is ${d.state}, so ${d.state} is on the route.`,
    found: (d) =>
      `The shortest route from ${d.start} to ${d.goal} has ${counted(d.value, "edge")}${d.route && `: ${d.route}`}.`,
    notFound: (d) => `The queue is empty and ${d.goal} was never reached, so there is no route.`,
    finished: (d) =>
      `The search has reached ${grouped(d.found)} of ${vertices(d.limit)}. ${d.unchanged ? "Its tree holds a shortest route to each" : "Its tree shows how it came to each"}.`,
  },
  grid: {
    intro: (d) =>
      `How short can a route from start to goal be, breaking at most ${counted(d.limit, "wall")}?`,
    start: (d) =>
      `The start, ${d.state}, has distance 1 and goes into the queue: the list of states waiting for their turn.`,
    visit: (d) =>
      `${d.state} with ${broken(d)}, at distance ${d.value}, is taken from the queue, and its four neighbours are tried.`,
    goal: (d) =>
      `The goal, ${d.state}, leaves the queue: all shorter distances are done, so ${d.value} is the answer${goesOn(d)}.`,
    enqueue: (d) =>
      `${d.direction}: ${d.state} is open and new with ${broken(d)}, so it gets distance ${d.value} and joins the queue.`,
    arrive: (d) =>
      `${d.direction}: ${d.state} is the goal, at distance ${d.value}; it is queued like any other, and is settled when its turn comes.`,
    back: (d) =>
      `${d.direction}: ${d.state} is the start again, but with ${broken(d)} it is a new state, so it is queued at distance ${d.value}.`,
    break: (d) =>
      `${d.direction}: ${d.state} is a wall, so it is broken and queued in the layer “${broken(d)}”, at distance ${d.value}.`,
    seen: (d) =>
      `${d.direction}: ${d.state} was already reached with ${broken(d)}, at distance ${d.value}, so it is skipped.`,
    outside: (d) => `${d.direction}: ${d.state} is outside the maze, so it is skipped.`,
    stopped: () => "Repeats have flooded the queue, so the search is stopped here, with no answer.",
    "no-break": (d) =>
      `${d.direction}: ${d.state} is a wall and no break is left, so it is skipped.`,
    pathStart: (d) => `The route is traced backwards, starting at the goal, ${d.state}.`,
    path: (d) =>
      `${d.from} was reached from ${d.state} with ${broken(d)}, so ${d.state} is on the route.`,
    found: (d) =>
      `This route has ${counted(d.value, "cell")}, both ends counted, and breaks ${counted(d.breaks, "wall")}, so the answer is ${d.value}.`,
    notFound: () => "The queue is empty and the search has not found the goal, so it answers −1.",
  },
};

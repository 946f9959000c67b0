// What the player says of a recorded run.
import { counted, grouped } from "./format.js";

/** @import { Told } from "../panels/recorded-story.js" */
/** @import { Fault } from "../player/recorded-comparison.js" */

/** @param {Told} d */
const who = ({ line }) => (line ? `Line ${line}` : "The program");
/** @param {Told} d */
const where = ({ queue }) => (queue ? `queue ${queue}` : "the queue");
/** @param {Told} d */
const meaning = ({ state }) => (state ? `: that is the state ${state}.` : ".");

export const recorded = {
  name: "Your program",
  intro: "This is a recording of what a program did with its queue.",
  push: (/** @type {Told} */ d) =>
    `${who(d)} puts ${d.item} ${d.isFront ? "at the front of" : "into"} ${where(d)}${meaning(d)}`,
  take: (/** @type {Told} */ d) => `${who(d)} takes ${d.item} from ${where(d)}${meaning(d)}`,
  noState: "This problem has no such state.",
  leadsNowhere: "The program goes no further from it.",
  unpushed: "No push of it was recorded.",
  end: "The recording ends here.",
  cut: (/** @type {number} */ steps) => `The recording is cut after ${counted(steps, "step")}.`,
  printed: (/** @type {string} */ text) => `Printed ${text}`,
  printedNothing: "Printed nothing",
  noOutput: "Output not recorded",
  crashed: "Crashed",
  timedOut: "Ran out of time",
  visits: (/** @type {number} */ visits) => `${grouped(visits)} visited`,
  noPushes: "not recorded",
  item: (/** @type {string} */ item) => `item = ${item}`,
  noSource: "This recording does not include the program’s source.",
  about:
    "Each vertex is an item of the program’s queue. Its arrows lead to the items that were queued while it was the one taken.",
  goToFault: "Go to the first wrong state",
  faults: {
    never: (/** @type {Fault} */ d) =>
      d.seenWith < 0
        ? `Never reached: ${d.state} is one move from ${d.other}${d.seeksGoal ? " and on a shortest route, but the program" : ", but this search"} never goes there.`
        : `Never reached: the program skips ${d.cell} with ${counted(d.breaks, "wall")} broken, which a shortest route needs. It gets to that cell with ${counted(d.seenWith, "wall")} broken instead.`,
    late: (/** @type {Fault} */ d) =>
      `Reached late: the program gets to ${d.state} with ${d.measure} = ${d.wrong}, but from ${d.other} it would be ${d.right}.`,
    early: (/** @type {Fault} */ d) =>
      d.right < 0
        ? `Reached wrongly: the program gets to ${d.state} with ${d.measure} = ${d.wrong}, which the rules do not allow.`
        : `Reached too soon: the program gets to ${d.state} with ${d.measure} = ${d.wrong}, but the least is ${d.right}.`,
    again: (/** @type {Fault} */ d) =>
      `Queued again: ${d.state} has been in the queue before, with ${d.measure} = ${d.right}.`,
    order: (/** @type {Fault} */ d) =>
      `Taken out of order: ${d.state} has ${d.measure} = ${d.wrong}, but ${d.other} is still waiting with ${d.right}.`,
    outside: (/** @type {Fault} */ d) =>
      `${d.isGrid ? "Off the grid" : "Out of bounds"}: the program goes from ${d.other} to ${d.state}, which is no state of this problem.`,
    jump: (/** @type {Fault} */ d) =>
      `No such move: the program goes from ${d.other} to ${d.state}, which the rules do not allow.`,
    stray: (/** @type {Fault} */ d) =>
      d.other
        ? `Out of turn: the program leaves for ${d.state} before it has reached ${d.other}. It has a move too few, or one too many.`
        : `No such move: the program gets to ${d.state} by no move that the rules allow, and no search should begin there.`,
    dropped: (/** @type {Fault} */ d) =>
      `Turned away: ${d.state} is land, but the program tries no move from it, as it does from other land.`,
    start: (/** @type {Fault} */ d) => `Never reached: the program does not start from ${d.state}.`,
  },
  verdicts: {
    right: "On this input the program’s answer is right.",
    searchRight: "On this input the program’s search is right.",
    printing: "The search is right; the fault is in working out or printing the answer.",
    counting: "The distances are right; the fault is in counting the routes, or in printing.",
    soFar: "The search is right as far as the recording goes.",
    reach: "The recorded search reaches the right states. Their order is not compared.",
    unmeasured:
      "The order of visits is right. Add each distance to the log to have those compared.",
    unparted: "Every state is reached, but a log does not show where each search begins.",
    unread: "The items do not fit this problem’s moves, so they are not compared.",
    several: "What was recorded is not one search from the start, so it is not compared.",
  },
};

import { compact, counted, grouped } from "./format.js";

/** @param {number[]} output */
const mazeAnswer = ([cells]) =>
  cells < 0 ? "No route: −1" : `Shortest route: ${counted(cells, "cell")}`;

export const en = {
  problems: {
    "line-count": {
      title: "Count the shortest routes",
      answer: (/** @type {number[]} */ [time, ways]) =>
        `${counted(time, "second")}, ${counted(ways, "route")}`,
    },
    "line-zero-one": {
      title: "Free doubling: 0-1 BFS",
      answer: (/** @type {number[]} */ [time]) => counted(time, "second"),
    },
    "line-path": {
      title: "Recover the route",
      answer: (/** @type {number[]} */ [time]) => counted(time, "second"),
    },
    stones: {
      title: "Three piles of stones",
      answer: (/** @type {number[]} */ [equal]) =>
        String(equal ? "Can be made equal: 1" : "Never equal: 0"),
    },
    "wall-break": { title: "Break one wall", answer: mazeAnswer },
    "wall-break-k": { title: "Break K walls", answer: mazeAnswer },
  },

  picture: "The search. Arrow keys step through it, and Space plays it.",
  skipToAnswer: "Skip to the answer",
  recording: "Recording…",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  follow: "Follow the search",

  start: "start",
  goal: "goal",
  breakWall: "break",
  allLayers: "All layers: first arrivals",
  allLayersShort: "all",
  wallsBroken: (/** @type {number} */ walls) => `${counted(walls, "wall")} broken`,
  evenShare: (/** @type {number} */ share) => `Goal: ${share} in each pile`,
  unevenShare: (/** @type {number} */ sum) => `${sum} does not divide by 3`,
  legend: {
    title: "Legend",
    unseen: "unseen",
    waiting: "queued",
    onStack: "on the stack",
    current: "current",
    visited: "visited",
    returned: "returned",
    route: "route",
    rejected: "rejected",
    wall: "wall",
  },
  frontiers: {
    queue: ["Queue", "front", "back"],
    deque: ["Deque", "front", "back"],
    stack: ["Stack", "bottom", "top"],
  },
  empty: "empty",

  play: "Play",
  pause: "Pause",
  first: "First step",
  back: "Step back",
  forward: "Step forward",
  last: "Last step",
  stepBy: "Step by",
  units: { event: "By event", visit: "By visit", level: "By level" },
  speed: "Speed, in events a second",
  perSecond: (/** @type {number} */ speed) => `${compact(speed, "en")}/s`,
  timeline: "Timeline",
  stepNumber: "Step number",
  /** @type {(step: number, length: number) => string} */
  stepOf: (step, length) => `Step ${grouped(step)} of ${grouped(length)}`,
};

import { compact, counted, grouped } from "./format.js";
import { recorded } from "./recorded-en.js";
import { story } from "./story-en.js";

/** @type {[number, string][]} */
const UNITS = [
  [1e6, "M"],
  [1e3, "K"],
];

export const en = {
  /** What a state's value measures, how to read the picture, and how a state is written. */
  spaces: {
    line: {
      measure: "time",
      reading:
        "The cells are positions, with the program’s arrays under them. Below is the search tree: one row for each time, with a line to each position from where it was reached. Past a break in the line, the far positions are squeezed together. A double line is a move that costs nothing.",
      stateForm: "",
    },
    stones: {
      measure: "depth",
      reading:
        "The triangle holds every way to split the stones: the nearer a corner, the larger that pile. S is the start, the goal G is its centre, and the lines are the latest calls.",
      stateForm: "",
    },
    graph: {
      measure: "distance",
      reading:
        "Bold edges are the search’s tree, and the tag on a vertex is its distance, or in depth-first search its depth. The table has each vertex’s parent and neighbours, with the one being tried marked. A large graph is drawn as a band of cells for each level.",
      stateForm: "",
      treeKey: "bold edges: the tree",
    },
    grid: {
      measure: "distance",
      reading:
        "Each panel is the same maze, for one number of walls broken. A state is written (row, column, walls broken), and the number in a cell is its distance. S is the start and E the goal.",
      stateForm: "(row, column, walls broken)",
    },
  },

  story,
  recorded,

  picture: "The search. Arrow keys step through it, and Space plays it.",
  skipToAnswer: "Skip to the answer",
  recording: "Recording…",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  reset: "Reset",
  editKeys: {
    begin: "Press Enter to edit with the keyboard.",
    lift: "Enter picks it up. ",
    drop: "Enter puts it down. ",
    paint: "Enter changes the cell. ",
    move: "Arrows move, Esc ends.",
  },
  follow: "Follow the search",

  start: "start",
  goal: "goal",
  /** A move on a grid. @type {(down: number, right: number) => string} */
  direction(down, right) {
    const ways = [down && (down > 0 ? "down" : "up"), right && (right > 0 ? "right" : "left")];
    const far = ways.map((way, axis) => way && `${way} ${Math.abs(axis ? right : down)}`);
    const isNear = Math.abs(down) < 2 && Math.abs(right) < 2;
    const words = (isNear ? ways : far).filter(Boolean).join(isNear ? "-" : ", ") || "in place";
    return words[0].toUpperCase() + words.slice(1);
  },
  graph: {
    levels: "Levels",
    distance: "distance",
    briefDistance: "dist.",
    depth: "depth",
    component: "part",
    parent: "parent",
    neighbours: "neighbours",
    briefNeighbours: "adj.",
    bands: (/** @type {string} */ measure) => `A cell for each vertex, by ${measure}`,
  },
  breakWall: "break",
  atEachCell: (/** @type {string} */ measure) => `${measure} at each cell`,
  allLayers: "All layers: first arrivals",
  allLayersShort: "all",
  wallsBroken: (/** @type {number} */ walls) => `${counted(walls, "wall")} broken`,
  cost: (/** @type {number} */ cost) => `cost ${cost}`,
  compact: (/** @type {number} */ number) => compact(number, UNITS),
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
    rejected: "skipped",
    wall: "wall",
    costly: "wall: costs 1",
    land: "unseen land",
    water: "water",
    scan: "scan",
    farthest: "farthest",
    runner: "runner",
    fire: "fire",
  },
  frontiers: {
    queue: ["Queue", "front", "back"],
    deque: ["Deque", "front", "back"],
    stack: ["Stack", "bottom", "top"],
    calls: ["Stack", "bottom", "top"],
  },
  empty: "empty",
  fold: {
    open: "Show them all",
    first: "First page",
    previous: "Previous page",
    next: "Next page",
    last: "Last page",
    /** @type {(first: number, last: number, all: number) => string} */
    range: (first, last, all) => `${grouped(first)}–${grouped(last)} of ${grouped(all)}`,
  },

  play: "Play",
  pause: "Pause",
  first: "First step",
  back: "Step back",
  forward: "Step forward",
  last: "Last step",
  stepBy: "Step by",
  units: { event: "By event", visit: "By visit", level: "By level" },
  speed: "Speed, in events a second",
  gatheringPace: "Slow, then faster",
  evenPace: "Even pace",
  perSecond: (/** @type {number} */ speed) => `${compact(speed, UNITS)}/s`,
  moreControls: "More controls",
  timeline: "Timeline",
  plotName: "states waiting",
  stepNumber: "Step number",
  /** @type {(step: number, length: number) => string} */
  stepOf: (step, length) => `Step ${grouped(step)} of ${grouped(length)}`,
  timelineHint: "The ticks on the timeline are the levels.",
  /** @type {(visits: number, skips: number) => string} */
  totals: (visits, skips) => `${grouped(visits)} visited · ${grouped(skips)} skipped`,
  playingVisits: "Now one visit at a time. Pause to read a step.",
  /** @type {(measure: string, value: number) => string} */
  playingLevels: (measure, value) => `One level at a time: now at ${measure} ${grouped(value)}.`,
  playingFast: "Playing too fast for words. Pause to read a step.",

  tabs: { about: "Problem", why: "Why", moments: "Jump to", code: "Code", arrays: "Arrays" },
  pressPlay: "Press play, or step with →.",
  keyIdea: "Key idea.",
  depthIdea:
    "Depth-first search goes on from the newest state, and its stack holds the way back. It can reach whatever breadth-first search can, but not always by a shortest route.",
  codeLanguage: "Programming language",
  listing: "The search loop",
  copyProgram: "Copy program",
  copyInput: "Copy its input",
  inputForm: "The program reads one form of input, which may not be the one that you typed.",
  printsAnswer: "Print the answer in this exercise’s form.",
  /** @type {(title: string) => string} */
  noProgram: (title) =>
    `This is the search of “${title}”. The exercise reads and prints in its own way, so there is no program to copy.`,
  copied: "Copied",
  copyFailed: "Could not copy",
  runToLine: "Run to the next time this line runs",
  neverRuns: "That line never takes effect on this input.",
  switchedOff: "switched off",
  routeNotInProgram: "The program needs no route: this is only for the picture.",
  endsMoved:
    "The ends were moved, so this is not the judge’s form: the program goes corner to corner.",
  status: "status",

  landmarks: {
    count: "Count updates",
    break: "Wall breaks",
    start: "Searches begun",
    goal: "Arrivals at the goal",
    visit: "Visits",
    push: "States queued",
    skip: "Skipped moves",
  },
  previousOf: (/** @type {string} */ kind) => `${kind}: previous`,
  nextOf: (/** @type {string} */ kind) => `${kind}: next`,

  selectHint:
    "Click or tap any state in the picture, or press Shift and an arrow key, to see how it got its value.",
  deselect: "Deselect",
  step: (/** @type {number} */ step) => `Step ${grouped(step)}`,
  /** @type {(kind: string, from: string, measure: string, old: number, value: number) => string} */
  history: (kind, from, measure, old, value) =>
    ({
      enqueue: `${from ? `reached from ${from}` : "the start"}, at ${measure} ${value}`,
      count: `reached from ${from} too: count ${old} → ${value}`,
      relax: `reached sooner from ${from}: ${measure} ${old} → ${value}`,
      visit: "taken out and visited",
    })[kind] ?? "its call returned",
  changesLater: "is its next change",
  reachedLater: "will reach it; nothing has yet",
  neverReached: "The search never reaches it.",
  notReachedYet: "Not reached so far.",
  countSum: "Its count",
  inEveryLayer: "This cell’s distance in each layer",
  wholeRoute: "Whole route",
  routeOf: (/** @type {number} */ moves) => `A route of ${counted(moves, "move")}`,
  copyRoute: "Copy the route",
  copyOutput: "Copy the output",
  routeHere: "Its route",
  routesHere: (/** @type {number} */ routes) => `Its ${grouped(routes)} routes`,
  moreRoutes: (/** @type {number} */ routes) => `Show more (${grouped(routes)} left)`,
  statesLeftOut: (/** @type {number} */ states) => ` ${grouped(states)} more `,

  atTheEnd: "At the end: ",
  rightSearch: "The right search",
  usualSearch: "The usual search",
  breadthFirst: "Breadth first",
  sameReach: "Both reach the same places, each in its own order.",
  /** @type {(broad: number, deep: number) => string} */
  twoRoutes: (broad, deep) =>
    broad === deep
      ? "Here the two routes happen to be equally long."
      : `Both find a route, and breadth first’s is ${counted(deep - broad, "move")} shorter.`,
  stopped: "Stopped, with no answer",
  goToMoment: "Go to where they part",
  harmless: "On this input the mistake does no harm.",
  /** @type {(visits: number, pushes: number) => string} */
  workSoFar: (visits, pushes) => `${grouped(visits)} visited · ${grouped(pushes)} queued`,
  /** @type {(changed: number, usual: number) => string} */
  work: (changed, usual) =>
    `The change queues ${counted(changed, "state")}, against ${grouped(usual)}.`,
  /** @type {(changed: number, usual: number) => string} */
  blewUp: (changed, usual) =>
    `Stopped after queueing ${grouped(changed)} states; ${grouped(usual)} are enough.`,
  theFix: "the fix",

  close: "Close",
  help: "Help and keyboard shortcuts",
  readingTitle: "Reading the picture",
  shortcutsTitle: "Keyboard shortcuts",
  shortcuts: [
    ["Space", "Play or pause"],
    ["← →", "Step back or forward"],
    ["↑ ↓", "Previous or next visit"],
    ["Home End", "First or last step"],
    [
      "L C B G",
      "Next level, count update, wall break or arrival at the goal; with Shift, the previous",
    ],
    ["S", "Select the current state"],
    ["Shift + ← ↑ → ↓", "Move the selection"],
    ["[ ]", "Move it to another layer"],
    ["Esc", "Deselect"],
    ["+ − 0", "Zoom in, zoom out, fit; or Ctrl and the wheel"],
    ["F", "Follow the search"],
    ["V", "Arrange a graph by level, or put it back"],
    ["?", "This sheet"],
  ],
};

import { counted, grouped } from "./format.js";

// The site's own words, kept apart so that an embedded player does not carry them.
export const en = {
  tagline: "Breadth-first search, one step at a time",
  problem: "Problem",
  gallery: {
    title: "Choose a problem",
    search: "Find a problem",
    searchHint: "A name or a number: maze, 2178, 미로",
    general: "Start here",
    classics: "Classic exercises",
    found: (/** @type {number} */ count) => `${count} found. Enter opens the outlined one.`,
    nothing: "No problem has that name or number. A general one may still read its input.",
    /** Each judge's name, and other words that people search for it by. @type {Record<string, string[]>} */
    judges: {
      usual: ["BOJ", "Baekjoon"],
      leetcode: ["LeetCode", "LC"],
      programmers: ["Programmers"],
    },
  },
  examples: "Examples",
  input: "Input",
  moreLines: (/** @type {number} */ lines) => `+${counted(lines, "line")}`,
  /** @type {(first: number, last: number, lines: number) => string} */
  showingLines: (first, last, lines) =>
    `Lines ${grouped(first)}–${grouped(last)} of ${grouped(lines)}`,
  earlierLines: "Earlier lines",
  laterLines: "Later lines",
  showPlace: "Show me",
  selectPart: "Select the part to use",
  selectHint: "Select the input in the text. The rest is kept.",
  useSelection: "Use the selection",
  /** @type {(first: number, last: number) => string} */
  usingPart: (first, last) =>
    first === last
      ? `Only your selection in line ${grouped(first)} is read.`
      : `Only your selection in lines ${grouped(first)}–${grouped(last)} is read.`,
  changePart: "Change it",
  useWhole: "Use the whole text",
  asCases: "They are separate cases",
  stalePicture: "The input cannot be run, so this picture is of another one.",
  /** @type {(from: number, to: number | null) => string} */
  linkRange: (from, to) =>
    to === null
      ? `This link shows only the steps from ${grouped(from)} on.`
      : `This link shows only steps ${grouped(from)} to ${grouped(to)}.`,
  linkPanels: "This link chooses which panels show.",
  showEverything: "Show everything",
  useK: (/** @type {number} */ breaks) => `Use K = ${breaks}`,
  switchTo: (/** @type {string} */ title) => `Open it in ${title}`,
  whichCase: "Case",
  /** @type {(index: number, cases: number, header: string) => string} */
  caseOf: (index, cases, header) => `Case ${index} of ${cases}: ${header}`,
  matches: (/** @type {string} */ output) => `✓ The expected answer, ${output}, matches.`,
  differs: (/** @type {string} */ output) => `✕ The expected answer, ${output}, does not match.`,
  unsaved: "This browser would not store the input, so it will be gone when the tab closes.",
  dropHere: "Drop the file to run it",
  linkFaults: {
    damaged: "This link is damaged, perhaps cut short, so its figure cannot be shown.",
    newer: "This link was made by a newer bfscope, so its figure cannot be shown here.",
    problem: "This link names a problem that bfscope does not have.",
    unlinked: "This link’s input was too large to go in it. Ask the sender for it as a file.",
    strayDot:
      "This link ends in a dot, which may be a full stop or part of its maze. If it is a full stop, remove it from the address.",
    file: "That file could not be read.",
    noInput: "There is no input in what was pasted or dropped. Your input is unchanged.",
    notText: "Pictures, links and files that are not text cannot be read. Your input is unchanged.",
  },

  edit: "Edit",
  editHints: {
    graph:
      "Tap a space to add a vertex, or two vertices to add or remove their edge. Drag to move. Keys: arrows choose, Space joins, N adds, I J K L move, S, E, O, Delete.",
    line: "Drag the start or the goal. On the picture, ← → move the goal and ↑ ↓ the start.",
    stones:
      "Drag a pile up or down. On the picture, A, B and C add a stone, or with Shift remove one.",
    grid: "Drag to draw or erase walls, or to move the start or goal. Keys on the picture: arrows, Space, S, E.",
  },
  grids: {
    hints: {
      corners:
        "Drag to draw or erase walls. This exercise goes from corner to corner. Keys on the picture: arrows, Space.",
      board: "Drag the start or the goal. Keys on the picture: arrows, S, E.",
      land: "Drag to draw land or water. Keys on the picture: arrows, Space.",
      sources:
        "Drag to draw walls or to move a source. With Sources on, tap to add or remove one. Keys on the picture: arrows, Space, S.",
      fires:
        "Drag to draw walls, or to move the runner or a fire. With Fires on, tap to add or remove one. Keys on the picture: arrows, Space, S, F.",
    },
    side: "Side",
    walls: "Walls",
    sources: "Sources",
    fires: "Fires",
    source: "source",
    land: "land",
    clearLand: "Clear the land",
    make: "Make the grid",
    obstacles: "Walls that cut nothing off",
    landKinds: { coasts: "Coastlines", walls: "Random land", chequer: "Chequerboard" },
    landDensity: "Land, %",
  },
  graphEditor: {
    name: "Name",
    add: "Add vertex",
    start: "Start here",
    goal: "Goal here",
    loop: "Loop",
    remove: "Remove",
    tidy: "Tidy",
    noGoal: "There is no goal now.",
    added: (/** @type {string} */ name) => `Added ${name}.`,
    removed: (/** @type {string} */ name) => `Removed ${name}.`,
    joining: (/** @type {string} */ name) => `From ${name}. Choose the edge’s other end.`,
    /** @type {(from: string, to: string, isThere: boolean) => string} */
    joined: (from, to, isThere) =>
      `There is ${isThere ? "an" : "no"} edge from ${from} to ${to} now.`,
    taken: (/** @type {string} */ name) => `Another vertex is already called ${name}.`,
    badName: "That name could not be read back from the text. Try one word, of letters or digits.",
    unwritable: "This problem’s form of input cannot hold that graph.",
    lastVertex: "A graph needs at least one vertex.",
    tooLarge: "This graph is too large to change on the picture. Change its text instead.",
  },
  editBlocked: "The text has an error. Fix it, or undo, to edit here.",
  rows: "Rows",
  columns: "Columns",
  open: "open",
  fewer: (/** @type {string} */ name) => `${name}: one less`,
  more: (/** @type {string} */ name) => `${name}: one more`,
  clearWalls: "Clear walls",
  openFile: "Open a file",
  undo: "Undo",
  redo: "Redo",
  generate: "Generate…",
  generators: {
    graph: "Make the graph",
    line: "Random numbers",
    stones: "Solvable piles",
    grid: "Make the maze",
  },
  mazeKind: "Kind",
  mazeKinds: { walls: "Random walls", corridors: "Corridors", barriers: "Needs exactly K breaks" },
  graphKinds: {
    tree: "A random tree",
    scattered: "Only the random edges",
    lattice: "A grid",
    ring: "A ring",
    star: "A star",
  },
  vertices: "Vertices",
  extraEdges: "Random edges added",
  density: "Walls, %",
  seed: "Seed",
  newSeed: "New seed",
  tooManyBreaks: (/** @type {number} */ most) =>
    `At this size, the number of breaks can be at most ${most}.`,

  whyWrong: "Why is my answer wrong?",
  whyWrongShort: "Why wrong?",
  yourOutput: "What your program printed",
  output: "Output",
  isRight: "✓ That is right for this input. The judge may be running another.",
  isWrong: (/** @type {string} */ output) => `✕ That is wrong. The right output is ${output}.`,
  isRightHere: "✓ That is right for the line in Settings.",
  isRightForJudge: "✓ That is right for the judge’s line, which ends at 100,000.",
  /** @type {(max: number, output: string) => string} */
  otherLine: (max, output) =>
    `Settings ends the line on this page at ${grouped(max)}, and there the output is ${output}.`,
  /** @type {(max: number, output: string) => string} */
  judgesLine: (max, output) =>
    `Settings ends the line on this page at ${grouped(max)}. On the judge’s, which ends at 100,000, the output is ${output}.`,
  /** @param {string} input */
  judgesCase: (input) => `The input that is judged: ${input}`,
  judgesOneCase: "The text has several cases. Give the output of this one:",
  judgesPart: "Only the part of the text that you selected is judged.",
  tooLongToEdit: "This input is too long to edit here. All of it is judged.",
  enterAnother: "Enter another input",
  notJudgeForm:
    "This maze’s ends were moved, so it is not the judge’s form: a judge’s program goes corner to corner.",
  printsThat: (/** @type {string} */ name) => `This mistake prints exactly that: “${name}”.`,
  showParting: "Show me where",
  commonMistakes: "Common mistakes",
  otherWays: "Other ways that give the right answer",
  otherSearches: "Another search, whose routes may be longer",
  compare: "Compare",
  compareOnIt: "Compare on it",
  findSmall: "Find a small counterexample",
  shrinkMine: "Shrink my input",
  working: "Working",
  /** @type {(tried: number, header: string) => string} */
  tried: (tried, header) => `${counted(tried, "input")} tried${header && `; down to ${header}`}`,
  doesNotShow: "This mistake does not show on your input, so there is nothing to shrink.",
  smallestSoFar: "Cancelled. The smallest so far:",
  rightOutput: (/** @type {string} */ output) => `Right output: ${output}`,
  packTitle: "Test your program",
  packStory:
    "A few small inputs, with their answers, that between them catch every wrong answer above.",
  makePack: "Make the pack",
  comparing: (/** @type {string} */ name) => `Comparing with “${name}”.`,
  running: (/** @type {string} */ name) => `Running “${name}”.`,
  borrowed: "This small input shows it; your own is kept.",
  backToUsual: "Back to the usual search",
  runAlone: "Step through it alone",

  share: "Share",
  shareAs: "Share as",
  shareWays: { link: "Link", image: "Image", embed: "Embed" },
  shareFormat: "Format",
  shareForms: {
    link: ["Link", "For a chat, a class or Notion’s embed block. It opens this page at this step."],
    script: [
      "Script",
      "A live figure for Tistory, GitHub Pages or your own site. Paste it in the HTML view.",
    ],
    iframe: ["iframe", "A live figure for hosts that take an iframe but no script. Not velog."],
    gif: [
      "GIF",
      "For velog, Naver Blog, dev.to and a GitHub README. It works anywhere an image does.",
    ],
    png: ["PNG", "This step as a still picture, for any post or slide."],
    html: ["HTML file", "One file that plays with no network: for a classroom, or an attachment."],
    codepen: [
      "CodePen",
      "For a live figure on velog: paste this in a new pen’s HTML pane, then embed the pen. This route is untried.",
    ],
  },
  sharesLastGood: "The input has an error, so this shares the last picture that worked.",
  preview: "Preview",
  notHosted:
    "This copy of bfscope is not on the public web, so an image, which needs no hosting, comes first.",
  privateAddress:
    "Readers cannot reach this address. Publish the site and enter its address here, or use a GIF or an HTML file.",
  badAddress: "That is not a web address. It should begin with https://.",
  publicAddress: "The site’s public address (remembered)",
  tooLargeForLink: "This input is too large for a link. Send it as a file.",
  fromStep: "From step",
  toStep: "To step",
  pace: "Pace",
  paces: ["Slow", "Normal", "Fast"],
  size: "Size",
  panelsTitle: "What it shows",
  panels: {
    controls: "Controls",
    queue: "Queue",
    narration: "Caption",
    code: "Code",
    inspector: "Why",
    arrays: "Arrays",
  },
  playsItself: "Plays on a loop",
  textToCopy: "Text to copy",
  copy: "Copy",
  downloadGif: "Download the GIF",
  downloadPng: "Download the PNG",
  downloadHtml: "Download the HTML file",
  downloadInput: "Download the input",
  makingGif: "Making the GIF",
  madeGif: (/** @type {string} */ megabytes) => `Done: ${megabytes} MB`,
  pressToSave: "If nothing was downloaded, press and hold the image to save it.",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  exportFailed: "That could not be made. Try again with fewer steps or a smaller size.",
  newcomer: "New to this? Read",
  article: "Breadth-first search from zero",
  examplePost: "An example post with live figures",

  breaks: "K, where the text gives none",
  settings: "Settings",
  until: "Stop the search",
  untilChoices: { answer: "at the answer", empty: "when nothing is left" },
  max: "Last position of the line",
  theme: "Theme",
  themes: { auto: "As the system", light: "Light", dark: "Dark" },
  otherLanguage: "한국어",
  otherLanguageShort: "한",
  newRelease: "A new version of bfscope is ready. Reload to use it.",
  otherPage:
    "This is the stored bfscope. Its address leads to another page, perhaps a sign-in. Open that page.",
  exampleNames: {
    sample: "The sample",
    largest: "The largest input",
  },
};

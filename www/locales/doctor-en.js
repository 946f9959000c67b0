import { counted, grouped } from "./format.js";

// The words of "Why wrong?", which arrive with its script.
export const en = {
  ways: { program: "Check my program", output: "I only have its output" },
  generalProblems: "General problems",
  unknownProblem: "A problem that bfscope does not know",
  knownMistakes: "Known mistakes, and tests to run by hand",

  yourProgram: "Your program",
  pasteProgram: "Paste your program, unchanged.",
  noEditor: "The editor could not be fetched, so this is a plain box.",
  programKeys: "Esc leaves the box.",
  programLanguage: "The program’s language",
  languages: {
    python: "Python",
    java: "Java",
    cpp: "C++",
    javascript: "JavaScript",
    other: "Other",
  },
  programUnsaved:
    "This browser would not store the program, so it will be gone when the tab closes.",
  notProgramFile: "That file is empty, or is not text. Choose the program’s source file.",
  earlierProgram: "Swap with the earlier program",
  pasteFirst: "Paste a program first.",
  check: "Check it",
  howItChecks: [
    "Your program is run on many tests, from the tiniest up.",
    "If one fails, it is made as small as it can be.",
    "You watch your own search on it, beside the right one.",
  ],
  staysHere: (/** @type {number} */ megabytes) =>
    `It runs in your browser, and is sent nowhere. The first run fetches Python, which is up to ${megabytes} MB.`,
  stop: "Stop",
  checkStopped: "Stopped.",
  fetchingPython: "Fetching Python, this once…",
  startingPython: "Starting Python…",
  tryingSample: "Trying the sample…",
  testing: (/** @type {number} */ tests) => `${counted(tests, "test")} passed so far…`,
  testingLarge: (/** @type {number} */ tests) =>
    `Nothing wrong in ${counted(tests, "test")}. Now the largest inputs, which take longer…`,
  shrinking: (/** @type {number} */ tests) =>
    `A test failed. Looking for a smaller one, after ${counted(tests, "run")}…`,
  passed: (/** @type {number} */ tests) => `✓ No fault was found in ${counted(tests, "test")}`,
  noProof:
    "That is no proof that the program is right: it may still fail on an input that was not tried.",
  passedSoFar: (/** @type {number} */ tests) =>
    `No fault had been found in ${counted(tests, "test")}, which is no proof that there is none.`,
  slowTitle: "The largest inputs could not all be checked here",
  /** @type {(header: string, seconds: number) => string} */
  slow: (header, seconds) =>
    `On the input that begins “${header}”, it did not finish within ${seconds} seconds and the page’s memory. That is not a wrong answer. Python is several times as slow in a browser, so a judge may well accept it.`,
  failed: {
    wrong: "✕ It gives a wrong answer",
    crash: "✕ It crashes",
    timeout: "✕ It takes too long, or never ends",
    extraOutput: "✕ The answers are right, but it prints more than them",
  },
  cannotRun: "✕ It cannot be run",
  stoppedShrinking: "You stopped the check, so there may be a smaller input than this.",
  failingInput: "Smallest failing input",
  yourOutput: "Your output",
  rightOutputTitle: "Right output",
  nothing: "Nothing",
  copyCase: "Copy the input",
  error: "The error",
  errorAt: (/** @type {number} */ line) => `The error, at line ${line}`,
  missingFile: (/** @type {string} */ name) =>
    `It opens the file “${name}”, which a judge does not have either. Remove that line, and read the standard input.`,
  missingModule: (/** @type {string} */ name) =>
    `It imports “${name}”, and the page has only Python’s standard library.`,
  tooDeep:
    "It recurses more deeply than a browser allows. That need not be a fault, but the page cannot check it.",
  floods: "It kept on printing, so it was ended.",
  /** @type {(seconds: number, line: number | null) => string} */
  endedAt: (seconds, line) =>
    `It was ended after ${counted(seconds, "second")}${line ? `, at line ${line}` : ""}.`,
  /** @param {number} seconds */
  endedSooner: (seconds) =>
    `It had already run for over ${seconds} seconds on another input, so this one was given less time.`,
  removeExtra:
    "Remove the debugging prints, any prompt in input(), and any second answer. A judge reads them as part of the answer.",
  namedSince: "On every test that was run, your program printed just what this mistake prints.",
  programChanged: "The program has changed since this check.",
  /** @type {(checked: string, open: string) => string} */
  checkedInstead: (checked, open) =>
    `Checked against “${checked}”, since it solves that sample and crashes on the sample of “${open}”.`,
  crashesOnSample: (/** @type {string} */ title) =>
    `It crashes even on the sample of “${title}”. If it is for another problem, choose that above.`,
  suitsOthers: "Is it for another problem? It fails this one’s sample, but solves the sample of:",

  watchMine: "Watch my search",
  watchAnother: "Watch it on an input of your own",
  runAndWatch: "Run and watch",
  recordingSearch: "Recording the search…",
  crashedBeforeSearch:
    "It crashed before anything went into a queue, so there is no search to show.",
  noQueue: "Nothing went into a queue on this input, so there is no search to show.",
  aboutUnknown:
    "bfscope cannot judge the answer, but it can show the search. Give your program any input, and the items of its queue become a graph of states by level.",
  hasNoTextForm:
    "This exercise calls a function and has no input to read, so bfscope cannot check it. Add a line that calls your function, and the items of its queue become a graph of states by level.",
  onlyPython: "The page runs only Python, so this program has to run on your computer.",
  noPython: {
    file: "Python cannot load in a page that was opened from a disk. Serve the site, as npm start does, or use your own Python.",
    offline:
      "Python could not be fetched. Check the connection and try again, or use your own Python.",
    missing: "This copy of bfscope does not have Python’s files. You can use your own Python.",
    outdated: "There is a newer bfscope than this page. Reload it: your program is kept.",
    memory:
      "This device has too little free memory for Python. Close other tabs and try again, or use your own Python.",
    blocked: "The browser or the host does not let the page run Python. You can use your own.",
  },
  checkElsewhere: "To check it",
  install: "To get the command, run “cargo install --path .” in a checkout of bfscope.",
  watchElsewhere: "To watch its search",
  addVisit:
    "Add this line just after an item is taken from the queue, with all of the item’s numbers in place of x and y.",
  printVisit:
    "Each time that an item is taken from the queue, print “visit” and all of the item’s numbers, like this.",
  yourLog: "What it printed",
  noVisits:
    "There is no line with “visit” and a number in that. Paste all that the program printed.",

  mayBe: (/** @type {number} */ count) =>
    count === 1
      ? "One possibility: this mistake prints the same"
      : `${count} possibilities: each of these mistakes prints the same`,
  isNamed: "It is this mistake, which foretold every output that you gave",
  noneKnown:
    "No mistake that bfscope knows prints all of that. “Check my program” can still find a small failing input, and show the search.",
  /** By the number of possibilities: none, one and more. */
  tryNext: [
    "Run your program on this input too",
    "To put that to the test, run your program on this input",
    "To tell them apart, run your program on this input",
  ],
  narrow: "Narrow it down",
  takeBack: "Take back",
  /** @type {(input: string, printed: string, right: string | null) => string} */
  answered: (input, printed, right) =>
    right === null
      ? `✓ On ${input}, its ${printed} is right.`
      : `✕ On ${input}, it printed ${printed}, and the right output is ${right}.`,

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
  packTitle: "Tests to run by hand",
  packStory: "A few small inputs, with their answers, that catch the usual faults in any language.",
  makePack: "Make the pack",
};

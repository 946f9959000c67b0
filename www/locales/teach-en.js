// The words of lessons, the quiz, the projector and worksheets.
import { counted, grouped } from "./format.js";

/** @typedef {(text: string) => string} About */
/** @typedef {(number: number) => string} Numbered */
/** @typedef {(subject: string, target: string) => [string, string]} Ask The question, and a hint. */
/** @typedef {(state: string, step: number, next: string, nextStep: number) => string} Behind */

export const en = {
  classroom: {
    button: "Lessons",
    title: "Learn and teach",
    lessons: "Lessons, five to ten minutes each",
    withInput: "With any input",
    entries: {
      predict: ["Predict", "The search pauses, and you say what happens next."],
      projector: ["Projector", "Full screen, large type, driven by a clicker."],
      worksheets: ["Worksheets", "Pages to fill in by hand, and their key."],
      author: ["Write a lesson", "Mark steps, and add your own notes and questions."],
      open: ["Open a lesson file", "One that you or a colleague saved."],
    },
  },

  lesson: {
    untitled: "Untitled lesson",
    watch: "Look:",
    captionHidden: "The caption is hidden until the question is answered.",
    right: "✓ Right.",
    wrong: "✕ Not quite.",
    back: "Back",
    next: "Next",
    showAnswer: "Show the answer",
    backToStop: "Back to this stop’s step",
    leave: "Leave the lesson",
    edit: "Edit a copy",
    finished: "That is the end of the lesson.",
    /** @type {(right: number, all: number) => string} */
    score: (right, all) => `You got ${right} of ${all} right.`,
    /** @type {Numbered} */
    skipped: (count) => `You left ${count} unanswered.`,
    again: "Start again",
    /** @type {About} */
    nextLesson: (title) => `Next lesson: ${title}`,
    practise: "Predict on this input",
    explore: "Explore this input freely",
    noSuchStep: "This stop names a step that its search does not have.",
    share: "Share the lesson",
    notPublic:
      "Others cannot reach this address. Publish the site and enter its address here, or send a file.",
    tooLargeForLink: "This lesson is too large for a link. Send it as a file.",
    asFile: "File",
    fileStory:
      "The HTML file opens in any browser, with no network. The lesson file opens in bfscope, where it can be edited.",
    downloadFile: "Download the lesson file",
    /** @type {Numbered} */
    inStop: (stop) => `Stop ${stop}: `,
    /**
     * @type {Record<"notJson" | "notLesson" | "newer" | "field" | "search" | "empty" | "damaged" | "unknown"
     *   | "tooManyStops" | "tooManyChoices" | "textTooLong" | "tooMuchText" | "tooLarge", About>}
     */
    faults: {
      notJson: () => "That is not a lesson file, or it is cut short: it is not valid JSON.",
      notLesson: () => "That is not a lesson file: it lacks “format”: “bfscope-lesson”.",
      newer: () => "This lesson was made by a newer bfscope, so it cannot be opened here.",
      field: (name) => `The lesson’s “${name}” is missing or has the wrong form.`,
      search: (cause) => `The lesson’s search cannot be run. ${cause}`,
      empty: () => "This lesson has no stops.",
      tooManyStops: (most) => `This lesson has too many stops. The limit is ${most}.`,
      tooManyChoices: (most) => `The question has too many choices. The limit is ${most}.`,
      textTooLong: (most) => `A text in the lesson is too long. The limit is ${most} characters.`,
      tooMuchText: (most) =>
        `This lesson has too much text. The limit is ${most} characters in all.`,
      tooLarge: (most) =>
        `This lesson is too large. The limit is ${most} characters, with its inputs.`,
      damaged: () => "This lesson’s link is damaged, perhaps cut short.",
      unknown: () => "This link names a lesson that bfscope does not have.",
    },
  },

  author: {
    title: "Write a lesson",
    leave: "Close the editor; the draft is kept",
    lessonTitle: "Title",
    howTo:
      "Choose any input and go to a step that is worth stopping at. Click a state to ring it, if you like, then press “Mark this step”.",
    bilingual: "Write it in both English and Korean",
    languages: { en: "English", ko: "Korean" },
    mark: "Mark this step",
    moveHere: "Move this stop to the step now showing",
    moveBack: "Move the stop back",
    tryOut: "Try it",
    note: "Note",
    watch: "What to look at",
    addQuestion: "Add a question",
    removeQuestion: "Remove the question",
    question: "Question",
    choices: "Choices, with the right one selected. Leave them blank for an open question.",
    /** @type {Numbered} */
    choice: (number) => `Choice ${number}`,
    /** @type {Numbered} */
    isRight: (number) => `Choice ${number} is the right one`,
    /** @type {Numbered} */
    removeChoice: (number) => `Remove choice ${number}`,
    addChoice: "Add a choice",
    why: "Explanation, shown with the answer",
    staysPut: "With the answer, the picture stays as it is.",
    /** @type {(step: number | null) => string} */
    revealsAt: (step) =>
      `With the answer, the picture goes to ${step === null ? "another step" : `step ${grouped(step)}`}.`,
    revealHere: "Make it go to the step now showing",
    removeReveal: "Make it stay as it is",
    /** @type {Numbered} */
    up: (stop) => `Move stop ${stop} up`,
    /** @type {Numbered} */
    down: (stop) => `Move stop ${stop} down`,
    /** @type {Numbered} */
    remove: (stop) => `Remove stop ${stop}`,
    restore: "Bring back what was removed",
    earlier: "Earlier drafts",
    /** @type {About} */
    discard: (title) => `Remove the draft “${title}”`,
    /** @type {Numbered} */
    lacksAnswer: (stop) => `In stop ${stop}, the right choice is blank, or none is selected.`,
    startOver: "Start a new lesson",
    unsaved:
      "This browser would not store your drafts. Save them as files before you close the tab.",
  },

  predict: {
    title: "Predict",
    leave: "Stop predicting",
    running: "The search is running…",
    /** @type {Record<import("../site/predict/questions.js").Question["topic"], Ask>} */
    asks: {
      next: () => ["Which state is taken next?", "Click it in the picture, or press its letter."],
      neighbours: (state) => [
        `${state} has been taken out. Which of its moves get queued?`,
        "Choose all that do, or none, in the picture or by letter. Then press Enter.",
      ],
      count: (move, state) => [
        `The next move is ${move}. What does the count of ${state} become?`,
        "Compare the times and counts of the current cell and the ringed one.",
      ],
      end: (move) => [
        `The next move, ${move}, is queued. At the front or the back?`,
        "Think of what the move costs.",
      ],
      scan: () => [
        "This search is over, and the scan goes on. Where does the next search begin?",
        "Click it in the picture, or press its letter.",
      ],
      call: (state, order) => [
        `The search has entered ${state}. Which state does it enter next?`,
        `It tries them in this order: ${order}.`,
      ],
    },
    ends: { front: "At the front", back: "At the back" },
    returns: "None: the call returns",
    seen: "seen before",
    missed: "missed",
    /** @type {(step: number, free: boolean | null) => string} */
    queuedAt: (step, free) =>
      `queued at step ${grouped(step)}${free === null ? "" : free ? ", by a free move" : ", by a paid move"}`,
    yourAnswer: "Your answer",
    check: "Check",
    /** @type {About} */
    notReached: (state) => `${state} has not been reached yet, so it is not waiting.`,
    /** @type {About} */
    alreadyTaken: (state) => `${state} has already had its turn.`,
    /** @type {Record<"oldest" | "newest" | "front", Behind>} */
    behind: {
      oldest: (state, step, next, nextStep) =>
        `${state} was queued at step ${grouped(step)}, but ${next} has waited since step ${grouped(nextStep)}, and the oldest goes first.`,
      newest: (state, step, next, nextStep) =>
        `${state} was pushed at step ${grouped(step)}, but ${next} at step ${grouped(nextStep)}, and on a stack the newest goes first.`,
      front: (state, _, next, nextStep) =>
        `${state} is waiting, but at step ${grouped(nextStep)} a free move put ${next} at the front, ahead of it.`,
    },
    /** @type {(from: string, brought: number, state: string, had: number, count: number) => string} */
    counts: (from, brought, state, had, count) =>
      `The count is ${count}: ${state} had ${counted(had, "route")}, and ${from} has ${brought}.`,
    /** @type {About} */
    laterMove: (state) =>
      `${state} comes later in the order of moves, so it must wait until the deeper calls return.`,
    /** @type {About} */
    laterInScan: (state) => `${state} is unseen, but the scan comes to another first.`,
    notSpent: "A call returns only when every move leads to a seen state, and here one does not.",
    toSummary: "See the summary",
    nothingToAsk: "This search ends before there is anything to ask. Try a larger input.",
    perfect: "Nothing to revisit. Try another input, or another problem.",
    mistaken: "This search has a mistake. ",
    toRevisit: "Worth another look:",
    /** For a plain queue; and for any other order, where that differs. */
    revisit: {
      next: [
        "The order of the queue: the oldest leaves first.",
        "Which end a state joins, and which end it leaves by.",
      ],
      neighbours: [
        "Which moves are queued: only those that stay in bounds and reach something new or better.",
      ],
      count: ["Counts: a tie adds the whole count, and a later arrival adds nothing."],
      end: ["Free moves go to the front, and the rest to the back."],
      scan: [
        "The scan goes in order, and begins a search at the first place that is still unseen.",
      ],
      call: ["Depth first: enter the first new state, and return only when there is none."],
    },
    /** @type {About} */
    takeLesson: (title) => `Lesson: ${title}`,
  },

  projector: {
    title: "Projector",
    ask: "Ask the class",
    askHint: "Hide the next step and ask about it (H). Page Down shows it.",
    whatNext: "What happens next?",
    /** @type {About} */
    whatOf: (move) => `The next move is ${move}. What becomes of it?`,
    ended: "The search has ended. What does it print, and why?",
    fullscreen: "Full screen (F5)",
    leave: "Leave the projector",
    qrTitle: "Open this on your phone",
    notPublic:
      "There is no QR code, since phones cannot reach this address. Publish the site, and enter its address here.",
    /** @type {(length: number, most: number) => string} */
    tooLong: (length, most) =>
      `This link has ${grouped(length)} characters, and a QR code of more than ${most} cannot be read across a room. Send the link or a file instead.`,
  },

  sheet: {
    title: "Worksheets",
    source: "Make them from",
    sources: { input: "The current input", seed: "A seed: each sheet differs" },
    count: "Sheets",
    side: "Print",
    sides: { sheet: "The worksheets", key: "The answer key" },
    print: "Print",
    story: "They fit A4 and Letter. For a PDF, choose “Save as PDF” when printing.",
    /** @type {Numbered} */
    badNumbers: (most) =>
      `The seed must be a whole number of up to nine digits, and the sheets from 1 to ${most}.`,
    /** @type {(seed: number, sheet: number) => string} */
    label: (seed, sheet) => `Seed ${seed} · sheet ${sheet}`,
    name: "Name",
    key: "Answer key",
    answer: "Answer",
    arrays: { count: "count", prev: "prev" },
    taken: "taken",
    entered: "entered",
    calledFrom: "called from",
    /** @type {About} */
    queueAfter: (name) => `${name.toLowerCase()} once its moves are tried, front first`,
    toTheEnd:
      "Fill in a row for each visit, until nothing is left or the goal is visited: its moves are not tried. Some rows may stay empty.",
    untilEmpty: "Fill in a row for each visit, until nothing is left. Some rows may stay empty.",
    search: "search",
    wholeAnswer: "Answer of the whole search",
    /** @type {Numbered} */
    firstVisits: (rows) => `Fill in the first ${rows} visits.`,
    mazeKey: "Shaded cells are walls. S is the start and E the goal.",
    /** How to read a grid, and the heading of its waves. @type {Record<string, string[]>} */
    grids: {
      board: ["S is the start and E the goal."],
      sources: [
        "Shaded cells are walls, and the letters are the sources. Write each cell’s distance, and its source’s letter.",
        "source",
      ],
      land: ["Shaded cells are water. Write in each land cell the number of its island.", "island"],
      fires: [
        "Shaded cells are walls. S is the runner and F a fire. Write each cell’s time, and S or F for who got there.",
        "S or F",
      ],
    },
    /** @type {(moves: string[], isNamed: boolean) => string} */
    gridMoves: (moves, isNamed) =>
      `The moves, in order${isNamed ? "" : ", as (rows down, columns right)"}: ${moves.join(", ").toLowerCase()}.`,
    graphDrawn: "The graph. The table beside it lists its edges.",
    firstVerticesOnly: "Only the first vertices to be visited are listed.",
    partOnly: "Only the part near the start is drawn.",
  },
};

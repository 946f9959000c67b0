// What the site says around a recorded run.
export const recordedRun = {
  /** @type {(roles: string[], base: number | null) => string} */
  readAs: (roles, base) =>
    `Each item is read as ${roles.length > 1 ? `(${roles.join(", ")})` : `a ${roles[0]}`}${base === null ? "" : `, counted from ${base}`}.` +
    (base ? " The picture counts from 0." : "") +
    (roles.includes("distance") ? "" : " Distances are worked out."),
  roles: {
    row: "row",
    column: "column",
    cell: "cell number",
    used: "walls broken",
    before: "walls broken before it",
    left: "breaks left",
    position: "position",
    pile: "pile",
    vertex: "vertex",
    distance: "distance",
    nothing: "ignored",
  },
  asGraph: "These are the states in your program’s queue. The input above only numbers them.",
  /** @type {(line: number, hasCrashed: boolean) => string} */
  endedAt: (line, hasCrashed) =>
    `The program ${hasCrashed ? "crashed" : "was ended"} at line ${line}.`,
  change: "Change",
  close: "Close the recording",
  title: "What the numbers mean",
  firstItems:
    "Each column is one of the first items that the program took. Say what each row of numbers means.",
  number: (/** @type {number} */ place) => `Number ${place}`,
  countsFrom: "The program counts from",
  noState: (/** @type {string} */ roles) => `These do not name a state. One that would: ${roles}.`,
  apply: "Read it this way",
  withSource: "This includes the source of the recorded program. Untick Code to leave it out.",
  withoutSource: "This leaves out the source of the recorded program. Tick Code to include it.",
  unlinked: "This link’s recorded run was too long to go in it. Ask the sender for it as a file.",
  tooLong: "This recording is too long for a link. Send it as a file, or cut it.",
  shorten: "Keep the steps that fit",
};

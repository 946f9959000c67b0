// The user's program. There is one for all problems, so that it stays when the problem is changed.
import { load, save } from "./storage.js";

const KEY = "program";
const saved = load(KEY);

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : "");

export const program = {
  text: asText(saved?.text),
  /** The program whose place a paste or a file took last. */
  earlier: asText(saved?.earlier),
  /** What it printed when it was run elsewhere. */
  log: asText(saved?.log),
  /** The inputs to watch it on, by problem. That of an unknown problem has the empty key. */
  inputs: Object.fromEntries(
    Object.entries(saved?.inputs ?? {}).map(([problem, input]) => [problem, asText(input)]),
  ),
};

/** Tells whether storage took the text. If not, it lasts as long as the tab. @param {Partial<typeof program>} changes */
export function keepProgram(changes) {
  Object.assign(program, changes);
  // A long log can be printed again, and must not cost the program its place.
  return save(KEY, program) || save(KEY, { ...program, log: "" });
}

/** @param {string} text */
export function replaceProgram(text) {
  const isLost = program.text.trim() !== "" && program.text !== text;
  keepProgram({ text, earlier: isLost ? program.text : program.earlier });
}

// Reads the `visit` and `push` lines out of whatever else a console held.
import { MOST_STEPS } from "../../engine/recorded-data.js";

/** @import { RawRun, RawStep } from "./raw.js" */

const NUMBER = /-?\d+(?:\.0+\b)?|\b(?:true|false)\b/gi;
/** A value, or a label such as `r=`, or what may stand between two. */
const PART = String.raw`(?:-?\d+(?:\.0+\b)?|\b(?:true|false)\b|[\p{L}_]\w*\s*[=:]|[\w.$]+(?=[([{])|[ \t,;:=()[\]{}<>'"|])`;
/** `visited`, `revisit` and `q.push(1)` are not the word. A digit may end other output before it. */
const ENTRY = new RegExp(
  String.raw`(?<![\p{L}_.])(visit|push)(?![\p{L}_])((?:(?!visit|push)${PART}){0,200})`,
  "giu",
);
const LABEL = /[\p{L}_]\w*\s*[=:]|[\p{L}_][\w.$]*(?=[([{])/gu;
/** Such as `visit[1][2] = true`, from a listing or a traceback. */
const INDEXED = /^(\[[^\]]*\])+\s*=/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with one.
const COLOURS = /\u001b\[[\d;]*m/g;

/** How the command line's link, and the consoles of the four languages, tell of a crash. */
const CRASH =
  /^(crashed$|Traceback \(most recent|Exception in thread|terminate called|\w+Error: )|segmentation fault/i;

/** @param {string} word */
const valueFrom = (word) => (/\d/.test(word) ? Number(word) : /true/i.test(word));

/** The lines of numbers alone that follow the first entry. Before it, they may be the input. @param {string[]} lines */
function outputIn(lines) {
  const later = lines.slice(lines.findIndex((line) => line.search(ENTRY) >= 0));
  const output = later.filter((line) => /^\s*-?\d/.test(line));
  // Output with no line break runs into an entry or a prompt, and cannot be put together again.
  return output.every((line) => /^[\d\s-]+$/.test(line))
    ? output.join("\n") || undefined
    : undefined;
}

/** Null if the text has no such line. @param {string} text @returns {RawRun | null} */
export function readLog(text) {
  /** @type {RawStep[]} */
  const steps = [];
  const lines = text
    .replace(COLOURS, "")
    .replaceAll("−", "-")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/);
  for (const line of lines.filter((each) => !each.startsWith("printed "))) {
    for (const [, word, rest] of line.matchAll(ENTRY)) {
      const values = (rest.replace(LABEL, " ").match(NUMBER) ?? []).map(valueFrom);
      if (!values.length || INDEXED.test(rest)) continue;
      const kind = word.toLowerCase() === "push" ? "push" : "take";
      steps.push({ kind, item: values.length > 1 ? values : values[0] });
    }
    if (steps.length > MOST_STEPS) break;
  }
  if (!steps.length) return null;
  // The command line's link says these in lines of their own.
  const printed = lines.findLast((line) => /^printed( |$)/.test(line))?.slice("printed ".length);
  const cut = steps.length > MOST_STEPS || lines.includes("cut");
  const hasCrashed = printed === undefined && lines.some((line) => CRASH.test(line));
  const ending = lines.includes("timed out") ? "timeout" : hasCrashed ? "crash" : "finished";
  const output = printed ?? (cut || ending !== "finished" ? undefined : outputIn(lines));
  return { steps: steps.slice(0, MOST_STEPS), cut, printed: output, ending };
}

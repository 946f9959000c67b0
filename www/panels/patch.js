// Applies a variant's change to a listing. The notation is in docs/problems.md.
import { blockOf, indentOf, readLine } from "./notation.js";

/** @import { Line } from "./notation.js" */

/**
 * The listing with both sides of the change in it, signed `-` and `+`.
 * @param {Line[]} listing
 * @param {string} patch Each hunk finds its other lines, and adds its `+` lines after them.
 */
export function withPatch(listing, patch) {
  const lines = listing.map((line) => ({ ...line }));
  for (const source of patch.split("\n\n")) {
    const hunk = source.split("\n").map((line) => ({ ...readLine(line.slice(1)), sign: line[0] }));
    const sought = hunk.filter(({ sign }) => sign !== "+");
    const at = lines.findIndex((_, first) =>
      sought.every((line, index) => lines[first + index]?.text.trim() === line.text),
    );
    if (at < 0) throw new Error(`The listing has no line: ${sought[0].text}`);
    for (const [index, { sign }] of sought.entries())
      if (sign !== " ") lines[at + index].sign = "-";

    const { text, shown } = lines[at];
    const block = hunk[0].sign === "<" ? blockOf(lines, at) : [];
    for (const line of block) {
      if (indentOf(line.text) > indentOf(text)) line.lifted = true;
      else line.sign = "-";
    }
    const added = hunk.slice(sought.length).map((line) => ({
      ...line,
      text: " ".repeat(indentOf(text)) + line.text,
      shown: shown || line.tag !== "",
    }));
    lines.splice(at + sought.length + block.length, 0, ...added);
  }
  return lines;
}

/** The change that undoes this one, still with its `-` lines first. @template {{ sign: string }} T @param {T[]} lines */
export function reversed(lines) {
  /** @type {[T[], T[]]} */
  const [result, restored] = [[], []];
  for (const line of lines) {
    if (line.sign === "-") restored.push({ ...line, sign: "+" });
    else if (line.sign === "+") result.push({ ...line, sign: "-" });
    else result.push(...restored.splice(0), line);
  }
  return [...result, ...restored];
}

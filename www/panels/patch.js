// Applies a variant's change to a listing. The notation is in docs/problems.md.

/** @typedef {{ text: string, tag: string, shown: boolean, sign?: string }} Line */

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the colour marks
export const INK = /[\x01-\x04]/g;

/** @param {Line} line */
const plain = ({ text }) => text.replace(INK, "");

/**
 * The listing with both sides of the change in it, signed `-` and `+`.
 * @param {Line[]} listing
 * @param {Line[][]} hunks Each finds its `-` and unsigned lines, and adds its `+` lines after them.
 */
export function withPatch(listing, hunks) {
  const lines = [...listing];
  for (const hunk of hunks) {
    const sought = hunk.filter(({ sign }) => sign !== "+");
    const at = lines.findIndex((_, first) =>
      sought.every(
        (line, index) => lines[first + index] && plain(lines[first + index]).trim() === plain(line),
      ),
    );
    if (at < 0) throw new Error(`The listing has no line: ${plain(sought[0])}`);
    const indent = " ".repeat(plain(lines[at]).search(/\S/));
    const kept = sought.map(({ sign }, index) =>
      sign ? { ...lines[at + index], sign, shown: true } : lines[at + index],
    );
    const added = hunk
      .filter(({ sign }) => sign === "+")
      .map((line) => ({ ...line, text: indent + line.text }));
    lines.splice(at, sought.length, ...kept, ...added);
  }
  return lines;
}

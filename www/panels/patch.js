// Applies a variant's change to a listing. The notation is in docs/problems.md.

/** @typedef {{ text: string, tag: string, shown: boolean, sign?: string }} Line */

/**
 * The listing with both sides of the change in it, signed `-` and `+`.
 * @template {Line} L
 * @param {L[]} listing
 * @param {L[][]} hunks Each finds its `-` and unsigned lines, and adds its `+` lines after them.
 */
export function withPatch(listing, hunks) {
  const lines = [...listing];
  for (const hunk of hunks) {
    const sought = hunk.filter(({ sign }) => sign !== "+");
    const at = lines.findIndex((_, first) =>
      sought.every((line, index) => lines[first + index]?.text.trim() === line.text),
    );
    if (at < 0) throw new Error(`The listing has no line: ${sought[0].text}`);
    const indent = " ".repeat(lines[at].text.search(/\S/));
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

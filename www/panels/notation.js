// Reads the notation of listings and patches, which is described in docs/problems.md.

/**
 * A line is left out unless each of its `conditions` holds. In a patched listing, `sign` is `-` or
 * `+` for a line of one side only, and `lifted` says that the patch removes a block around it.
 * @typedef {{ text: string, tag: string, conditions: string[], shown?: boolean, sign?: string,
 *   lifted?: boolean }} Line
 */

/**
 * What stands for each `$name`. A `?name` holds if its value is true, or is not empty.
 * @typedef {Record<string, string | number | boolean | null | undefined>} Slots
 */

/** @param {string} text */
export const indentOf = (text) => Math.max(0, text.search(/\S/));

/** @param {string} source @returns {Line} */
export function readLine(source) {
  const [, text, notes = ""] = /^(.*?)(?:\s*(?:\/\/|#)((?: [@~?][!\w-]+)+))?$/.exec(source) ?? [];
  const words = notes.split(" ");
  return {
    text,
    tag: words.find((word) => /^[@~]/.test(word)) ?? "",
    conditions: words.filter((word) => word[0] === "?"),
  };
}

/** The lines of the block that one opens, with its closing brace. @param {Line[]} lines @param {number} head */
export function blockOf(lines, head) {
  const { text } = lines[head];
  let end = head + 1;
  while (end < lines.length && indentOf(lines[end].text) > indentOf(text)) end++;
  return lines.slice(head + 1, text.endsWith("{") ? end + 1 : end);
}

/** @param {string} source @returns {Line[]} */
export function readListing(source) {
  let shown = false;
  const lines = source
    .split("\n")
    .map(readLine)
    .flatMap((line) => {
      if (line.tag !== "@show" && line.tag !== "@hide") return { ...line, shown };
      shown = line.tag === "@show";
      return [];
    });
  for (const [index, { conditions }] of lines.entries())
    if (conditions.length)
      for (const inner of blockOf(lines, index)) inner.conditions.push(...conditions);
  return lines;
}

/**
 * The lines whose conditions hold, with their slots filled and their comments in one language.
 * @param {Line[]} lines @param {Slots} slots @param {string} spoken
 */
export function filled(lines, slots, spoken) {
  /** @param {string} condition */
  const holds = (condition) => !slots[condition.replace(/\W/g, "")] === (condition[1] === "!");
  // The slots come last, so that a user's text in one is never taken for notation.
  return lines
    .filter(({ conditions }) => conditions.every(holds))
    .map((line) => ({
      ...line,
      text: line.text
        .replace(/(\/\/|#) (.*) \| (.*)/, spoken === "ko" ? "$1 $3" : "$1 $2")
        .replace(/\$(\w+)/g, (_, name) => `${slots[name]}`),
    }));
}

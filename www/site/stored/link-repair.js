// Undoes what happens to a link in HTML and in a sentence. See docs/links.md.

/** A value's own `&` is always percent-encoded, so these can only stand between parameters. */
const ESCAPED_AMPERSAND = /&(?:(?:amp|(?:#|%23)(?:38|x26))(?:;|%3B))+/gi;
const CLOSING_MARKS = /[.,;:!?')\]]*$/;
const MOST_MARKS = 6;
/** @type {Record<string, string>} */
const OPENERS = { ")": "(", "]": "[" };

/** Any other parameter is ASCII. */
const FREE_TEXT = /^(input|legend|start|goal)=/;
const NOT_ASCII = /%[c-f][\da-f]|[^ -~]/i;

/** Korean joins a particle to the word before it, as in `step=12를`. @param {string} query */
function withoutParticle(query) {
  const start = query.lastIndexOf("&") + 1;
  const last = query.slice(start);
  const end = FREE_TEXT.test(last) ? -1 : last.search(NOT_ASCII);
  return end > 0 && last[end - 1] !== "=" ? query.slice(0, start + end) : query;
}

/** @typedef {"input" | "sentence" | "either"} Owner */

/** A dot is also an open cell. @param {string} grid It ends in a dot. @returns {Owner} */
function ownerOfDot(grid) {
  const [last, above = ""] = grid.split("\n").reverse();
  const isOnlyCell = last === "." && /^1 1( \d+)?$/.test(above);
  if (/[\d\])]\s*\.$/.test(grid)) return isOnlyCell ? "input" : "sentence";
  if (!/^[.#SEFJ]+$/.test(above)) return "input";
  if (last.length === above.length + 1) return "sentence";
  if (last.length > 1 || above.length === 1) return "input";
  // It may be all that is left of a row. With a header, the parser can tell that one is missing.
  return /^\d+ \d/.test(grid) ? "sentence" : "either";
}

/** Whom an input's last mark belongs to. @param {string} input @param {boolean} isGrid @returns {Owner} */
function ownerOfMark(input, isGrid) {
  const mark = input.slice(-1);
  const count = (/** @type {string} */ character) => input.split(character).length - 1;
  if (mark === "." && isGrid) return ownerOfDot(input);
  const isPaired =
    mark === "'" ? count(mark) % 2 === 0 : mark in OPENERS && count(mark) <= count(OPENERS[mark]);
  return isPaired ? "input" : "sentence";
}

/**
 * A fragment's parameters, as its sender meant them.
 * @param {string} fragment
 * @param {(parameters: URLSearchParams) => boolean} holdsGrid
 * @returns {{ parameters: URLSearchParams, endsInDoubt: boolean }}
 */
export function meantParameters(fragment, holdsGrid) {
  let text = withoutParticle(fragment.replace(/^#/, "").replace(ESCAPED_AMPERSAND, "&"));
  const marks = CLOSING_MARKS.exec(text.slice(-MOST_MARKS))?.[0].length ?? 0;
  for (let dropped = 0; ; dropped++, text = text.slice(0, -1)) {
    const parameters = new URLSearchParams(text);
    if (dropped === marks) return { parameters, endsInDoubt: false };
    const [name, value] = [...parameters].at(-1) ?? ["", ""];
    const owner = name === "input" ? ownerOfMark(value, holdsGrid(parameters)) : "sentence";
    if (owner !== "sentence") return { parameters, endsInDoubt: owner === "either" };
  }
}

/** Programs that find links in a text leave out a mark at the end, so it is percent-encoded. @param {string} query */
export const withSafeEnd = (query) =>
  query.replace(/[.*_+-]$/, (mark) =>
    mark === "+" ? "%20" : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

// Colours a line of a listing. The listings use so little of their languages that one pattern does.

/** The class of each group of the pattern. The last takes any other word or sign. */
const INKS = ["note", "literal", "keyword", "call", ""];
const TOKEN =
  /(^\/\/ .*|#.*)|("(?:\\.|[^"])*"|'\\?.'|\d+|(?:true|false|null|True|False|None)\b)|((?:and|auto|bool|boolean|break|const|continue|def|elif|else|final|for|from|global|if|import|in|int|is|new|not|or|raise|return|static|void|while)\b)|(\w+(?=\())|(\w+|\W)/g;

/** A line's tokens, with neighbours of one colour joined. @param {string} line */
export function tokensOf(line) {
  /** @type {{ ink: string, text: string }[]} */
  const tokens = [];
  for (const [text, ...groups] of line.matchAll(TOKEN)) {
    const [ink, last] = [INKS[groups.indexOf(text)], tokens.at(-1)];
    if (last?.ink === ink) last.text += text;
    else tokens.push({ ink, text });
  }
  return tokens;
}

// How much room a name takes. It is estimated, so that no layout depends on a font.

/** In ems. A longer name is cut short in pictures, and is whole in the text around them. */
export const LONGEST_NAME = 8;

/** Hangul and other East Asian letters are square. @param {string} letter */
const emsOfLetter = (letter) => (letter >= "\u1100" ? 1 : 0.6);

/** @param {string} name */
export const emsOf = (name) => [...name].reduce((sum, letter) => sum + emsOfLetter(letter), 0);

/** The name, or its beginning and an ellipsis. @param {string} name @param {number} [most] In ems. */
export function shortened(name, most = LONGEST_NAME) {
  let [kept, ems] = ["", 0];
  for (const letter of name) {
    ems += emsOfLetter(letter);
    if (ems > most) return `${kept}…`;
    if (ems <= most - 0.8) kept += letter;
  }
  return name;
}

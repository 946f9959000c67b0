/** So that a link cut short is refused, and not shown as another input. @param {string} text */
export function checksum(text) {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) % 1_679_609;
  return sum.toString(36);
}

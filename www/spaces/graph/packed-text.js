// A text in few characters: its UTF-8 bytes under Lempel-Ziv-Welch, in base64url. The browser's
// own compression cannot be used, since the address is written without waiting. The form is
// described in docs/links.md, and is fixed for good.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BYTES = 256;
const MOST_BYTES = 1 << 20;

/** The bits of a code, given how many came before it. @param {number} index */
const widthOf = (index) => 32 - Math.clz32(BYTES - 1 + index);

/** Null if it takes more than `most` characters. @param {string} text @param {number} most */
export function packText(text, most) {
  const bytes = text.length > MOST_BYTES ? null : new TextEncoder().encode(text);
  if (!bytes || bytes.length > MOST_BYTES) return null;
  /** The code of each phrase, by the code of its beginning and its last byte. @type {Map<number, number>} */
  const codes = new Map();
  let bits = "";
  for (let at = 0; at < bytes.length; ) {
    let code = bytes[at++];
    while (codes.has(code * BYTES + bytes[at])) code = codes.get(code * BYTES + bytes[at++]) ?? 0;
    bits += code.toString(2).padStart(widthOf(codes.size), "0");
    codes.set(code * BYTES + bytes[at], BYTES + codes.size);
    if (bits.length > 6 * most) return null;
  }
  return bits.replace(/.{1,6}/g, (six) => DIGITS[Number.parseInt(six.padEnd(6, "0"), 2)]);
}

/** Null if it is damaged. @param {string} digits */
export function unpackText(digits) {
  if (!/^[\w-]+$/.test(digits)) return null;
  const bits = digits.replace(/./g, (digit) => DIGITS.indexOf(digit).toString(2).padStart(6, "0"));
  /** @type {number[]} */
  const bytes = [];
  /** Where each code's phrase was written. A new phrase is one of those and the byte after it. */
  const starts = [];
  for (let at = 0; at + widthOf(starts.length) <= bits.length; ) {
    const width = widthOf(starts.length);
    const code = Number.parseInt(bits.slice(at, at + width), 2);
    at += width;
    starts.push(bytes.length);
    const [first, last] = [starts[code - BYTES], starts[code - BYTES + 1]];
    if (code < BYTES) bytes.push(code);
    else if (last === undefined || bytes.length > MOST_BYTES) return null;
    else for (let from = first; from <= last; from++) bytes.push(bytes[from]);
  }
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

/**
 * Runs in the page, and gives every canvas a typeface of its own, so that no installed font matters.
 * Digits can be read, and any other character is a pattern of its code. Under each text lies a bar
 * in a colour that depends on the whole text and its weight, so one wrong character changes many pixels.
 */
export function useBlockType() {
  // Five rows of three bits, one octal digit to a row.
  const DIGITS = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
  ];
  const ALIGNS = { left: 0, start: 0, center: 0.5, right: 1, end: 1 };
  const BASELINES = { top: 0, hanging: 0, middle: 0.5 };

  const hash = (text) =>
    [...text].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 0x9e3779b1), 1) >>> 8;
  const glyphOf = (letter) => (/\d/.test(letter) ? DIGITS[letter] : letter.trim() && hash(letter));
  const sizeOf = ({ font }) => Number(/([\d.]+)px/.exec(font)[1]);
  const widthOf = (context, text) => [...String(text)].length * sizeOf(context) * 0.6;

  function measureText(text) {
    return { width: widthOf(this, text) };
  }

  function fillText(text, x, y, maxWidth = Number.POSITIVE_INFINITY) {
    const letters = [...String(text)];
    const [width, height] = [Math.min(widthOf(this, text), maxWidth), sizeOf(this) * 0.75];
    const left = x - width * ALIGNS[this.textAlign];
    const top = y - height * (BASELINES[this.textBaseline] ?? 1);
    // Blocks lie on whole pixels, and so have no anti-aliasing.
    const xOf = (column) => Math.round(left + ((column + 0.5) * width) / (4 * letters.length));
    const yOf = (row) => Math.round(top + (row * height) / 5);
    for (const [index, glyph] of letters.map(glyphOf).entries()) {
      for (let bit = 0; bit < 15; bit++) {
        if (!((glyph >> (14 - bit)) & 1)) continue;
        const [column, row] = [4 * index + (bit % 3), Math.floor(bit / 3)];
        const [blockX, blockY] = [xOf(column), yOf(row)];
        this.fillRect(blockX, blockY, xOf(column + 1) - blockX, yOf(row + 1) - blockY);
      }
    }
    this.save();
    const colour = hash(`${/bold|[6-9]00 /.test(this.font)} ${text}`);
    this.fillStyle = `#${colour.toString(16).padStart(6, "0")}`;
    this.fillRect(Math.round(left), yOf(5) + 1, Math.round(width), 2);
    this.restore();
  }

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
    Object.assign(prototype, { measureText, fillText });
}

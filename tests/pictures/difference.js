/**
 * Runs in the page, and counts the pixels at which two PNGs in base 64 differ by more than
 * anti-aliasing explains. Rasterisers disagree on how much of a pixel an edge covers, so where both
 * pictures have an edge, a pixel may differ by a share of the edge's contrast.
 */
export async function countDifferences(pngs) {
  const [FLAT_SLACK, EDGE_SHARE] = [6, 0.6];
  const decode = async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, bitmap.width, bitmap.height);
  };
  const [one, other] = await Promise.all(pngs.map(decode));
  if (one.width !== other.width || one.height !== other.height) return Number.POSITIVE_INFINITY;

  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => down * one.width + right));
  const contrast = ({ data }, byte) => {
    const values = around.map((offset) => data[byte + 4 * offset] ?? data[byte]);
    return Math.max(...values) - Math.min(...values);
  };
  const differs = (byte) => {
    const excess = Math.abs(one.data[byte] - other.data[byte]) - FLAT_SLACK;
    return excess > 0 && excess > EDGE_SHARE * Math.min(contrast(one, byte), contrast(other, byte));
  };
  let count = 0;
  for (let byte = 0; byte < one.data.length; byte += 4)
    if (differs(byte) || differs(byte + 1) || differs(byte + 2)) count++;
  return count;
}

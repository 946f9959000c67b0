/** Deflate packs up to a thousand to one, and a stream unpacks all that it is handed at once. */
const BYTES_AT_A_TIME = 1024;

/** The text of zlib data in base64url. It stops once that is longer than `most`, and rejects if the data is damaged. @param {string} data @param {number} most */
export async function inflate(data, most) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  let handed = 0;
  const stream = new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(handed, handed + BYTES_AT_A_TIME));
      handed += BYTES_AT_A_TIME;
      if (handed >= bytes.length) controller.close();
    },
  }).pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > most) await reader.cancel();
  }
  return text;
}

// A lesson as a link parameter: its version, a dot, and the file deflated, in base64url.
import { LessonError, LONGEST_FILE, readLesson, writeLesson } from "./lesson-file.js";

const VERSION = 1;
/** Deflate packs up to a thousand to one, and a stream unpacks all that it is handed at once. */
const BYTES_AT_A_TIME = 1024;

/** @param {import("./lesson-file.js").Lesson} lesson */
export async function packLesson(lesson) {
  const stream = new Blob([writeLesson(lesson)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Stops once the text is too long to be a lesson. @param {string} data */
async function inflate(data) {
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
    if (text.length > LONGEST_FILE) await reader.cancel();
  }
  return text;
}

/** Rejects with a `LessonError`. @param {string} packed */
export async function unpackLesson(packed) {
  const [version, data] = packed.split(".");
  if (data === undefined) throw new LessonError("unknown");
  if (Number(version) !== VERSION)
    throw new LessonError(Number(version) > VERSION ? "newer" : "damaged");
  const text = await inflate(data).catch(() => {
    throw new LessonError("damaged");
  });
  return readLesson(text);
}

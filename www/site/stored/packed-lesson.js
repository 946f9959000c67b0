// A lesson as a link parameter: its version, a dot, and the file deflated, in base64url.
import { LessonError, readLesson, writeLesson } from "./lesson-file.js";

const VERSION = 1;
/** A short link can inflate to far more than any lesson. */
const MOST_CHARACTERS = 32 << 20;

/** @param {import("./lesson-file.js").Lesson} lesson */
export async function packLesson(lesson) {
  const stream = new Blob([writeLesson(lesson)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} data */
async function inflate(data) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MOST_CHARACTERS) throw new RangeError();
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

// A lesson as a link parameter: its version, a dot, and the file deflated, in base64url.
import { inflate } from "../../inflate.js";
import { deflate } from "./deflate.js";
import { LessonError, LONGEST_FILE, readLesson, writeLesson } from "./lesson-file.js";

const VERSION = 1;

/** @param {import("./lesson-file.js").Lesson} lesson */
export const packLesson = async (lesson) => `${VERSION}.${await deflate(writeLesson(lesson))}`;

/** Rejects with a `LessonError`. @param {string} packed */
export async function unpackLesson(packed) {
  const [version, data] = packed.split(".");
  if (data === undefined) throw new LessonError("unknown");
  if (Number(version) !== VERSION)
    throw new LessonError(Number(version) > VERSION ? "newer" : "damaged");
  const text = await inflate(data, LONGEST_FILE).catch(() => {
    throw new LessonError("damaged");
  });
  return readLesson(text);
}

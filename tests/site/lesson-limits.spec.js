// The limits of docs/lesson-files.md, for files and for links.
import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { wordsIn } from "../../www/locales/site.js";
import { lessonFrom } from "../../www/site/stored/lesson-file.js";
import { unpackLesson } from "../../www/site/stored/packed-lesson.js";

const STOP = { search: { problem: "12851", input: "5 17" }, at: 1 };
const lesson = (stops, title) => ({
  format: "bfscope-lesson",
  version: 1,
  title,
  stops: stops.map((stop) => ({ ...STOP, ...stop })),
});
const text = (length) => "가".repeat(length);
const linkOf = (file) => `1.${deflateSync(JSON.stringify(file)).toString("base64url")}`;
/** The refusal in both languages, or else "opens". */
const open = (link) =>
  unpackLesson(link).then(
    () => "opens",
    (error) => ["en", "ko"].map((language) => error.sentence(wordsIn(language))).join("\n"),
  );

for (const [what, limit, make] of [
  ["stops", 100, (count) => lesson(Array(count).fill({}))],
  ["choices", 9, (count) => lesson([{ question: { choices: Array(count).fill("a") } }])],
  ["a title", 50_000, (length) => lesson([{}], text(length))],
  ["a note", 50_000, (length) => lesson([{ note: { en: "a", ko: text(length) } }])],
  ["a choice", 50_000, (length) => lesson([{ question: { choices: [text(length)] } }])],
  [
    "all the texts",
    1_000_000,
    (length) => lesson(Array(20).fill({ watch: text(50_000) }), text(length - 1_000_000)),
  ],
]) {
  test(`the limit on ${what} is named when it is passed`, async () => {
    const named = limit.toLocaleString("en");
    expect(await open(linkOf(make(limit)))).toBe("opens");
    expect(await open(linkOf(make(limit + 1)))).toMatch(
      new RegExp(`is ${named}\\b.*\n.* ${named}`),
    );
  });
}

test("a link is not unpacked past the limit", async () => {
  // Its end is cut off, so unpacking all of it would call it damaged.
  const link = linkOf(lesson([{ note: "a".repeat(30e6) }])).slice(0, -8);
  expect(await open(link)).toContain("16,777,216");
  expect(await open(linkOf(lesson([{}])).slice(0, -8))).toContain("damaged");
});

test("a lesson of large mazes opens, and so does a draft of any length", async () => {
  const input = `1000 1000\n${`${"0".repeat(1000)}\n`.repeat(1000)}`;
  const stops = Array(10).fill({ search: { problem: "2206", input } });
  expect(await open(linkOf(lesson(stops)))).toBe("opens");
  expect(lessonFrom(lesson([{ note: text(60_000) }])).stops[0].note).toHaveLength(60_000);
});

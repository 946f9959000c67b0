// Every problem's folder is complete, and what is particular to a problem stays inside it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import examples from "../../build/examples.js";
import { fileOf, readLessons } from "../../scripts/problems.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { SITE_STRINGS, wordsIn } from "../../www/locales/site.js";
import { answersWrongly } from "../../www/variants.js";

const HANGUL = /[가-힣]/;

for (const { id, variants } of PROBLEMS) {
  test(`${id} has its words in both languages`, () => {
    for (const language of ["en", "ko"]) {
      const t = wordsIn(language);
      const { title, statement, idea, answer, rules, form } = t.problems[id];
      const texts = [
        ...[title, statement, idea, answer([1, 1]), rules],
        ...variants.flatMap((name) => [t.variants[name]?.name, t.variants[name]?.explanation]),
        ...Object.values(examples[id].named).map(({ name }) => name[language]),
      ];
      for (const text of [...texts, form]) expect(text).toMatch(/\S/);
      expect(texts.filter((text) => HANGUL.test(text) !== (language === "ko"))).toEqual([]);
      expect(variants.filter((name) => answersWrongly(name) && !t.variants[name].parting)).toEqual(
        [],
      );
    }
  });
}

test("a variant is written once, in the folder of the first problem that has it", async () => {
  const written = new Set();
  for (const { id, variants } of PROBLEMS) {
    const own = variants.filter((name) => !written.has(name)).sort();
    for (const name of own) written.add(name);
    for (const script of ["en.js", "site-en.js"]) {
      const { words } = await import(`../../problems/${id}/${script}`);
      expect(Object.keys(words.variants ?? {}).sort(), `${id}/${script}`).toEqual(own);
    }
    const patches = existsSync(fileOf(id, "variants")) ? readdirSync(fileOf(id, "variants")) : [];
    expect(patches.sort(), id).toEqual(own.map((name) => `${name}.patch`).sort());
  }
});

test("the released lessons keep their order", () => {
  const released = "line-path line-count line-zero-one stones wall-break wall-break-k".split(" ");
  expect(Object.keys(readLessons()).filter((id) => released.includes(id))).toEqual(released);
});

test("the embed carries none of the site's parts of a folder", () => {
  const [embed, site] = ["bfscope.js", "main.js"].map((name) =>
    readFileSync(`dist/${name}`, "utf8"),
  );
  const texts = [
    ...Object.values(SITE_STRINGS.en.problems).map(({ rules }) => rules),
    ...Object.values(SITE_STRINGS.en.variants).map(({ explanation }) => explanation),
    ...Object.values(examples).flatMap(({ named }) =>
      Object.values(named).map(({ name }) => name.en),
    ),
    ...Object.values(readLessons()).map(({ stops }) => stops[0].note.en),
  ];
  // The bundler escapes whatever is not ASCII, so each text is known by its longest plain stretch.
  const stretches = texts.map(
    (text) => text.match(/[\w ,.]+/g).sort((a, b) => b.length - a.length)[0],
  );
  expect(stretches.filter((text) => !site.includes(text))).toEqual([]);
  expect(stretches.filter((text) => embed.includes(text))).toEqual([]);
});

test("no script of the page names a problem", () => {
  // An id that is also the name of a kind of space may stand for the space.
  const spaces = PROBLEMS.map(({ space }) => space);
  const names = PROBLEMS.flatMap(({ id, number }) => [id, number]).filter(
    (name) => !spaces.includes(name),
  );
  const named = new RegExp(`(?<![\\w-])(${names.join("|")})(?![\\w-])`);
  const scripts = readdirSync("www", { recursive: true }).filter((path) => path.endsWith(".js"));
  expect(scripts.length).toBeGreaterThan(50);
  expect(scripts.filter((path) => named.test(readFileSync(`www/${path}`, "utf8")))).toEqual([]);
});

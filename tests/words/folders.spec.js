// Every problem's folder is complete, and what is particular to a problem stays inside it.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import examples from "../../build/examples.js";
import { fileOf, readLessons } from "../../scripts/problems.js";
import { siteTexts } from "../../scripts/sizes.js";
import { PROBLEMS } from "../../www/catalogue.js";
import { SITE_STRINGS, wordsIn } from "../../www/locales/site.js";
import { answersWrongly, variantsOf } from "../../www/variants.js";
import { BASE_PROBLEMS } from "../problems.js";

const HANGUL = /[가-힣]/;

test("every problem and preset has its words in both languages", () => {
  for (const problem of PROBLEMS) {
    for (const language of ["en", "ko"]) {
      const { title, statement, idea, rules, form, variants } =
        wordsIn(language).problems[problem.id];
      const { named = {} } =
        examples[problem.id] ?? examples[problem.base].presets?.[problem.id] ?? {};
      const texts = [
        ...[title, statement, idea, rules],
        ...problem.variants.flatMap((name) => [variants[name]?.name, variants[name]?.explanation]),
        ...Object.values(named).map(({ name }) => name[language]),
      ];
      for (const text of [...texts, form]) expect(text, problem.id).toMatch(/\S/);
      expect(texts.filter((text) => HANGUL.test(text) !== (language === "ko"))).toEqual([]);
      const mistakes = variantsOf(problem).filter(answersWrongly);
      expect(mistakes.filter(({ variant }) => !variants[variant].parting)).toEqual([]);
    }
  }
});

test("a folder has words and patches only for its problem's variants", async () => {
  for (const { id, variants } of BASE_PROBLEMS) {
    const patches = existsSync(fileOf(id, "variants")) ? readdirSync(fileOf(id, "variants")) : [];
    // A patch may also be one that another applies.
    const texts = patches.map((file) => readFileSync(fileOf(id, `variants/${file}`), "utf8"));
    const names = patches
      .map((file) => file.replace(".patch", ""))
      .filter((name) => !texts.some((text) => text.startsWith(`@@ with ${name}`)));
    for (const script of ["en.js", "site-en.js"]) {
      const { words } = await import(`../../problems/${id}/${script}`);
      names.push(...Object.keys(words.variants ?? {}));
    }
    expect(variants, id).toEqual(expect.arrayContaining(names));
  }
});

test("the released lessons keep their order", () => {
  const released = "line-path line-count line-zero-one stones wall-break wall-break-k".split(" ");
  expect(Object.keys(readLessons()).filter((id) => released.includes(id))).toEqual(released);
});

test("the embed and the first picture carry none of the site's parts of a folder", () => {
  const [, figure, main, site] = siteTexts();
  const embed = readFileSync("dist/bfscope.js", "utf8") + figure + main;
  const texts = [
    ...Object.values(SITE_STRINGS.en.problems).flatMap(({ rules, variants }) => [
      rules,
      ...Object.values(variants).map(({ explanation }) => explanation),
    ]),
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
  // A short one may be part of the player's own words too.
  expect(stretches.filter((text) => text.length > 20 && embed.includes(text))).toEqual([]);
});

test("no script of the page names a problem", () => {
  // An id that is also the name of a kind of space may stand for the space.
  const spaces = PROBLEMS.map(({ space }) => space);
  const names = PROBLEMS.flatMap(({ id, number }) => [id, number]).filter(
    (name) => name && !spaces.includes(name),
  );
  // An id that is a common word counts only where it is compared with a problem's.
  const [words, others] = [true, false].map((isWord) =>
    names.filter((name) => /^[a-z]+$/.test(name) === isWord).join("|"),
  );
  const named = new RegExp(
    `["'](${others})["']|\\b(id|base|name|problem) [!=]== "(${words})"|problems\\.(${words})\\b`,
  );
  const scripts = readdirSync("www", { recursive: true }).filter((path) => path.endsWith(".js"));
  expect(scripts.length).toBeGreaterThan(50);
  expect(scripts.filter((path) => named.test(readFileSync(`www/${path}`, "utf8")))).toEqual([]);
});

import problemsEn from "../../build/words-en.js";
import problemsKo from "../../build/words-ko.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

/** @import { ProblemWords, VariantWords } from "../../problems/types.js" */

/** @typedef {typeof en & { problems: Record<string, ProblemWords>, variants: Record<string, VariantWords> }} Strings */

/**
 * The words from the problems' folders, with the variants of all of them in one table.
 * @template {{ variants?: object }} T
 * @param {Record<string, T>} problems
 * @returns {{ problems: Record<string, T>, variants: NonNullable<T["variants"]> }}
 */
export const withVariants = (problems) => ({
  problems,
  variants: Object.assign({}, ...Object.values(problems).map(({ variants }) => variants)),
});

/** @type {Record<"en" | "ko", Strings>} */
export const STRINGS = {
  en: { ...en, ...withVariants(problemsEn) },
  ko: { ...ko, ...withVariants(problemsKo) },
};

/** The language for a tag such as `ko-KR`; with none, the browser's. @param {string | null} [tag] */
export function pickLanguage(tag) {
  const known = (tag ? [tag] : navigator.languages).find((each) => /^(en|ko)\b/i.test(each));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}

import { PROBLEMS } from "../catalogue.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

/** @import { ProblemWords, VariantWords } from "../../problems/types.js" */

/** @typedef {typeof en & { problems: Record<string, ProblemWords & { variants: Record<string, VariantWords> }> }} Strings */

/**
 * The words of every problem and preset, from those of the folders. A preset adds its own to its
 * problem's. A variant's words hold for the later problems too, until another folder has its own.
 * @template {{ variants?: object, presets?: Record<string, object> }} T
 * @param {Record<string, T>} folders
 * @returns {Record<string, T & { variants: NonNullable<T["variants"]> }>}
 */
export function byProblem(folders) {
  /** @type {Record<string, any>} */
  const problems = {};
  let variants = {};
  for (const [id, words] of Object.entries(folders)) {
    variants = { ...variants, ...words.variants };
    problems[id] = { ...words, variants };
  }
  for (const { id, base } of PROBLEMS)
    if (folders[base]) problems[id] ??= { ...problems[base], ...folders[base].presets?.[id] };
  return problems;
}

/**
 * The player's words, with those of some problems' folders.
 * @param {Record<string, ProblemWords>} english @param {Record<string, ProblemWords>} korean
 * @returns {Record<"en" | "ko", Strings>}
 */
export const stringsWith = (english, korean) => ({
  en: { ...en, problems: byProblem(english) },
  ko: { ...ko, problems: byProblem(korean) },
});

/** The language for a tag such as `ko-KR`; with none, the browser's. @param {string | null} [tag] */
export function pickLanguage(tag) {
  const known = (tag ? [tag] : navigator.languages).find((each) => /^(en|ko)\b/i.test(each));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}

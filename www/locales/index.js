import { en } from "./en.js";
import { ko } from "./ko.js";

/** @typedef {typeof en} Strings */

export const STRINGS = { en, ko };

/** The language for a tag such as `ko-KR`; with none, the browser's. @param {string | null} [tag] */
export function pickLanguage(tag) {
  const known = (tag ? [tag] : navigator.languages).find((each) => /^(en|ko)\b/i.test(each));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}

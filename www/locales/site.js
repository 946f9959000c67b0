import { STRINGS } from "./index.js";
import { en } from "./site-en.js";
import { ko } from "./site-ko.js";
import { en as teachEn } from "./teach-en.js";
import { ko as teachKo } from "./teach-ko.js";

/** @typedef {typeof en & typeof teachEn} SiteStrings */
/** @typedef {import("./index.js").Strings & SiteStrings} Words */

export const SITE_STRINGS = { en: { ...en, ...teachEn }, ko: { ...ko, ...teachKo } };

/** The player's words and the site's. @param {"en" | "ko"} language @returns {Words} */
export const wordsIn = (language) => ({ ...STRINGS[language], ...SITE_STRINGS[language] });

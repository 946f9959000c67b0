import problemsEn from "../../build/words-site-en.js";
import problemsKo from "../../build/words-site-ko.js";
import { STRINGS } from "./all.js";
import { byProblem } from "./index.js";
import { en as optionsEn } from "./options-en.js";
import { ko as optionsKo } from "./options-ko.js";
import { recordedRun as recordedEn } from "./recorded-site-en.js";
import { recordedRun as recordedKo } from "./recorded-site-ko.js";
import { en } from "./site-en.js";
import { ko } from "./site-ko.js";
import { en as teachEn } from "./teach-en.js";
import { ko as teachKo } from "./teach-ko.js";

/** @import { SiteWords, VariantSiteWords } from "../../problems/types.js" */
/** @import { Strings } from "./index.js" */

/** @typedef {typeof en & typeof optionsEn & typeof teachEn & { recordedRun: typeof recordedEn, linkFaults: { unlinkedRun: string }, problems: Record<string, SiteWords & { variants: Record<string, VariantSiteWords> }> }} SiteStrings */
/** @typedef {Strings & SiteStrings} Words */

/** @type {Record<"en" | "ko", SiteStrings>} */
export const SITE_STRINGS = {
  en: {
    ...en,
    ...optionsEn,
    ...teachEn,
    recordedRun: recordedEn,
    linkFaults: { ...en.linkFaults, unlinkedRun: recordedEn.unlinked },
    problems: byProblem(problemsEn),
  },
  ko: {
    ...ko,
    ...optionsKo,
    ...teachKo,
    recordedRun: recordedKo,
    linkFaults: { ...ko.linkFaults, unlinkedRun: recordedKo.unlinked },
    problems: byProblem(problemsKo),
  },
};

/** Joins the entries that have the same id. @template A, B, C @param {Record<string, A>} first @param {Record<string, B>} second @param {(a: A, b: B) => C} join */
const joinById = (first, second, join) =>
  Object.fromEntries(Object.keys(first).map((id) => [id, join(first[id], second[id])]));

/** @param {Strings} player @param {SiteStrings} site @returns {Words} */
const join = (player, site) => ({
  ...player,
  ...site,
  problems: joinById(player.problems, site.problems, (a, b) => ({
    ...a,
    ...b,
    presets: undefined,
    variants: joinById(a.variants, b.variants, (one, other) => ({ ...one, ...other })),
  })),
});

const WORDS = { en: join(STRINGS.en, SITE_STRINGS.en), ko: join(STRINGS.ko, SITE_STRINGS.ko) };

/** The player's words and the site's. @param {"en" | "ko"} language */
export const wordsIn = (language) => WORDS[language];

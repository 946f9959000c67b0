import slipsEn from "../../src/messages/slips-en.json";
import slipsKo from "../../src/messages/slips-ko.json";
import { en } from "./doctor-en.js";
import { ko } from "./doctor-ko.js";
import { wordsIn } from "./site.js";

/** @typedef {ReturnType<typeof doctorWordsIn>} DoctorWords */

/** The site's words and those of "Why wrong?". @param {"en" | "ko"} language */
export const doctorWordsIn = (language) => ({
  ...wordsIn(language),
  ...{ en, ko }[language],
  slips: /** @type {Record<string, string>} */ ({ en: slipsEn, ko: slipsKo }[language]),
});

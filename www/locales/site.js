import { en } from "./site-en.js";
import { ko } from "./site-ko.js";

/** @typedef {typeof en} SiteStrings */

export const SITE_STRINGS = { en, ko };

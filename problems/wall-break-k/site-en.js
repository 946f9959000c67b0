import { words as oneBreak } from "../wall-break/site-en.js";

/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  form: "N M K, then N rows of M digits",
  rules: oneBreak.rules,
};

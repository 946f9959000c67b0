import { words as oneBreak } from "../wall-break/site-ko.js";

/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  form: "N M K, 다음 N줄에 숫자 M개씩",
  rules: oneBreak.rules,
};

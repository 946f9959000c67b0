import { words as oneBreak } from "../wall-break/site-ko.js";

/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  topic: "벽 K개 부수기",
  form: "N M K, 다음 N줄에 숫자 M개씩",
  rules: oneBreak.rules,
  presets: {
    "leetcode-1293": { form: "1이 벽인 2차원 배열과 k: [[0,1],[1,0]], k = 1" },
  },
};

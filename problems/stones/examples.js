/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    deadEnd: {
      name: { en: "Every state, and no goal", ko: "다 뒤져도 답이 없음" },
      input: "1 1 7",
    },
    uneven: {
      name: { en: "A sum that rules it out", ko: "합만 봐도 불가능" },
      input: "1 1 2",
    },
    longSolution: {
      name: { en: "Solvable, the long way", ko: "멀리 돌아서 성공" },
      input: "11 28 57",
    },
  },
  largest: "498 499 500",
};

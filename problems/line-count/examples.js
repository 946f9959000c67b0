/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    twoWaysToTwo: {
      name: { en: "+1 and ×2 are two ways", ko: "+1과 ×2는 다른 방법" },
      input: "1 7",
    },
    overshoot: {
      name: { en: "Past K and back", ko: "K를 지나쳤다 돌아오기" },
      input: "3 11",
    },
    manyRoutes: {
      name: { en: "68 shortest routes", ko: "최단 경로 68가지" },
      input: "0 27853",
    },
  },
  largest: "100000 0",
};

/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    overshoot: {
      name: { en: "Past K and back", ko: "K를 지나쳤다 돌아오기" },
      input: "4 15",
    },
    farthest: {
      name: { en: "From end to end", ko: "끝에서 끝까지" },
      input: "0 100000",
    },
  },
  largest: "100000 0",
};

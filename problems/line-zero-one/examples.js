/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    stepBackFirst: {
      name: { en: "A step back pays", ko: "한 칸 물러나야 이득" },
      input: "4 6",
    },
    allFree: {
      name: { en: "Free all the way", ko: "순간이동만으로" },
      input: "2 1024",
    },
    farthest: {
      name: { en: "From end to end", ko: "끝에서 끝까지" },
      input: "0 100000",
    },
  },
  largest: "100000 0",
};

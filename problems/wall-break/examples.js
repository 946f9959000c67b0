/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    saveTheBreak: {
      name: { en: "Save the break for later", ko: "벽 부수기는 아껴 두기" },
      input: "2 5\n00110\n10010\n",
    },
    sealed: {
      name: { en: "No way through", ko: "갈 수 없는 미로" },
      input: "4 4\n0111\n1111\n1111\n1110\n",
    },
    corridors: {
      name: { en: "Corridors", ko: "긴 복도" },
      input: { kind: "corridors", rows: 11, columns: 11, density: 0, breaks: 1, seed: 4 },
    },
  },
  largest: { kind: "walls", rows: 1000, columns: 1000, density: 30, breaks: 1, seed: 1 },
};

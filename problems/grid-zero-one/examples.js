/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    scattered: {
      name: { en: "Scattered walls", ko: "흩어진 벽" },
      input: { kind: "walls", rows: 7, columns: 10, density: 55, breaks: 1, seed: 3 },
    },
  },
  largest: { kind: "walls", rows: 1000, columns: 1000, density: 50, breaks: 1, seed: 1 },
};

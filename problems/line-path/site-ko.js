/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  topic: "경로 역추적",
  form: "N K",
  rules:
    "N을 시간 0으로 큐에 넣고, x − 1, x + 1, 2x 순서로 살펴봅니다. 처음 도착하면 어디서 왔는지 prev에 적습니다.",
};

/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  topic: "최단 경로의 개수 세기",
  form: "N K",
  rules:
    "N을 시간 0, 방법 수(count) 1로 큐에 넣고, x − 1, x + 1, 2x 순서로 살펴봅니다. 처음 도착하면 방법 수를 물려받고, 같은 시간에 또 도착하면 더합니다.",
  variants: {
    "no-recount": {
      explanation: "방문한 위치를 무조건 건너뛰어서, 같은 시간에 오는 다른 방법을 세지 못합니다.",
    },
    "count-plus-one": {
      explanation: "같은 시간에 또 도착하면 1이 아니라 직전 위치의 방법 수를 더해야 합니다.",
    },
    "never-past-target": {
      explanation:
        "배열을 N과 K 중 큰 값까지만 잡았습니다. K를 지나쳤다 돌아오는 편이 빠를 수 있습니다.",
    },
  },
};

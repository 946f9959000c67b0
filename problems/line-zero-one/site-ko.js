/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  topic: "공짜 순간이동: 0-1 BFS",
  form: "N K",
  rules:
    "N을 시간 0으로 덱에 넣고, 2x(앞에 넣기), x − 1, x + 1(뒤에 넣기) 순서로 살펴봅니다. 처음이거나 시간이 줄어들 때만 넣습니다.",
  variants: {
    "first-visit-final": {
      explanation:
        "한 번 적은 시간을 그대로 두어, 나중에 순간이동으로 더 빨리 와도 시간을 갱신하지 않습니다.",
    },
    "walk-first": {
      explanation: "더 빨리 도착할 때마다 시간을 갱신하면 이동 순서는 상관없습니다.",
    },
    "queue-for-deque": {
      explanation:
        "순간이동도 뒤에 넣어서 시간 순서대로 꺼내지 못하고, 같은 위치를 다시 넣기도 합니다.",
    },
  },
};

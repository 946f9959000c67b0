/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "연산, 1로 만들기",
  form: "N K",
  rules:
    "출발점을 이동 횟수(time) 0으로 큐에 넣습니다. 주어진 순서대로 이동해 보고, 큐에 넣을 때 방문 표시를 합니다. 나눗셈은 나누어떨어질 때만 할 수 있습니다.",
  presets: {
    1697: {
      keywords: "순간이동",
      rules:
        "N을 이동 횟수(time) 0으로 큐에 넣습니다. 주어진 순서대로 이동해 보고, 큐에 넣을 때 방문 표시를 합니다.",
    },
    5014: {
      keywords: "엘리베이터",
      form: "F S G U D",
      rules:
        "S를 이동 횟수(time) 0으로 큐에 넣습니다. 올라가기, 내려가기 순서로 살펴보고, 큐에 넣을 때 방문 표시를 합니다.",
    },
  },
};

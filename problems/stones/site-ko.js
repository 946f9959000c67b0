/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  topic: "세 돌 더미 똑같이 나누기",
  form: "A B C",
  rules:
    "깊이 0에서 시작해 깊이 우선으로 탐색하고, 들어갈 때 방문 표시를 합니다. A(B, C에서 가져오기), B(A, C에서), C(A, B에서) 순서로 두 배로 만들어 봅니다. 합이 3의 배수가 아니면 탐색하지 않습니다.",
  moveOrder: "A, B, C 순서로 두 배로 만들어 보고, 돌은 앞 그룹에서 먼저 가져옵니다.",
  variants: {
    "seen-per-pile": {
      explanation: "세 수를 각각 본 적이 있다고 해서 그 조합을 본 것은 아닙니다.",
    },
    "breadth-first": {
      explanation:
        "재귀 대신 큐를 쓰면 스택이 깊어지지 않고, 가장 적은 이동 횟수도 알 수 있습니다.",
    },
  },
};

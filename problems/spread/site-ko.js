/** @type {import("../types.js").SiteWords} */
export const words = {
  keywords: "다중 시작점, 확산",
  form: "빈칸은 ., 벽은 #, 시작점은 모두 S로 그린 격자",
  rules:
    "시작점을 글 읽는 순서대로 모두 거리 0으로 큐에 넣고, 정해진 순서대로 이동을 살펴봅니다. 방문 표시는 큐에 넣을 때 합니다.",
  variants: {
    "one-source-at-a-time": {
      explanation:
        "첫 시작점의 물결이 끝까지 퍼진 뒤에야 다음 시작점을 넣으므로, 다른 시작점에 더 가까운 칸까지 차지합니다.",
    },
  },
  presets: {
    7576: { form: "M N(열이 먼저), 다음 N줄에 1, 0, -1을 M개씩" },
    "leetcode-994": { form: "0, 1, 2로 된 2차원 배열: [[2,1],[0,1]]" },
  },
};

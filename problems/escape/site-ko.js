/** @type {import("../types.js").SiteWords} */
export const words = {
  keywords: "화재",
  form: "빈칸은 ., 벽은 #, 사람은 S, 불은 모두 F로 그린 격자",
  rules:
    "불을 글 읽는 순서대로 넣은 다음 사람을 큐에 넣습니다(모두 0분). 정해진 순서대로 이동을 살펴보고, 방문 표시는 큐에 넣을 때 합니다. 사람이 닿은 칸 중 한 번에 밖으로 나갈 수 있는 칸이 목표입니다.",
  variants: {
    "runner-first": {
      explanation:
        "사람이 큐에서 불보다 앞에 있으면 동시에 닿는 칸을 사람이 차지해, 불이 붙는 칸으로 걸어 들어갑니다.",
    },
  },
  presets: {
    4179: { form: "R C, 다음 R줄에 #, ., J(사람), F(불)" },
  },
};

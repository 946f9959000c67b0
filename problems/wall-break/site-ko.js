/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  topic: "벽 하나 부수기",
  form: "N M, 다음 N줄에 숫자 M개씩",
  rules:
    "상태는 (행, 열, 부순 벽 수)입니다. 출발 칸을 거리 1로 큐에 넣고, 아래, 위, 오른쪽, 왼쪽 순서로 살펴봅니다. 방문 표시는 큐에 넣을 때 합니다.",
  variants: {
    "visited-2d": {
      explanation:
        "벽을 이미 부순 경로가 칸을 먼저 방문하면, 아직 부술 수 있는 경로가 그 칸에 들어가지 못합니다.",
    },
    "stack-for-queue": {
      explanation: "뒤에서 꺼내면 깊이 우선 탐색이 되어, 처음 도착한 거리가 최단이 아닙니다.",
    },
    "goal-after-move": {
      explanation: "이동한 뒤에만 도착을 검사해서, 한 칸짜리 미로에서 답을 찾지 못합니다.",
    },
    "mark-on-dequeue": {
      explanation:
        "꺼내기 전까지 같은 상태가 계속 큐에 들어갑니다. 답은 맞지만 시간 초과나 메모리 초과가 납니다.",
    },
    "fewest-breaks": {
      explanation: "칸마다 수 하나만 두고, 벽을 더 적게 부쉈을 때만 다시 들어갑니다.",
    },
  },
};

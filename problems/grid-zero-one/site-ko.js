/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  topic: "벽 가장 적게 부수기: 0-1 BFS",
  form: "M N(열 먼저), 다음 N줄에 숫자 M개씩",
  rules:
    "상태는 (행, 열)입니다. 출발 칸을 0으로 덱에 넣고, 아래, 위, 오른쪽, 왼쪽 순서로 살펴봅니다. 처음 보는 빈칸은 앞에 넣고, 처음 보는 벽은 1을 더해 뒤에 넣습니다.",
};

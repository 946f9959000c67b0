import { words as oneBreak } from "../wall-break/ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "벽 부수고 이동하기 2",
  statement:
    "미로의 출발 칸에서 도착 칸까지 상하좌우로 한 칸씩 움직입니다. 가는 길에 벽을 K개까지 부술 수 있습니다. 최단 경로가 지나는 칸 수를 양 끝을 포함해 구합니다.",
  idea: "상태는 (행, 열, 부순 벽 수)이므로 미로가 K + 1개 층이 되고, 벽을 부수면 다음 층으로 넘어갑니다. 모든 층을 한꺼번에, 가까운 상태부터 탐색합니다.",
  answer: oneBreak.answer,
};

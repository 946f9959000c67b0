import { ending } from "../../www/locales/story-ko.js";
import { routeIn } from "../maze/ko.js";
import { words as oneBreak } from "../wall-break/ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "벽 부수고 이동하기 2",
  statement:
    "미로의 출발 칸에서 도착 칸까지 상하좌우로 한 칸씩 움직입니다. 가는 길에 벽을 K개까지 부술 수 있습니다. 최단 경로가 지나는 칸 수를 양 끝을 포함해 구합니다.",
  idea: "상태는 (행, 열, 부순 벽 수)이므로 미로가 K + 1개 층이 되고, 벽을 부수면 다음 층으로 넘어갑니다. 모든 층을 한꺼번에, 가까운 상태부터 탐색합니다.",
  answer: oneBreak.answer,
  presets: {
    "leetcode-1293": {
      title: "벽을 k개까지 부수는 최소 이동",
      statement:
        "왼쪽 위에서 오른쪽 아래까지 상하좌우로 한 칸씩 움직입니다. 1은 벽이고 k개까지 부술 수 있습니다. 최소 이동 횟수, 곧 경로의 칸 수에서 1을 뺀 값을 구합니다.",
      answer: routeIn("번 이동"),
      story: {
        goal: (d) =>
          `더 가까운 칸을 모두 처리하고 꺼낸 도착 칸 ${d.state}의 거리는 ${d.value}${ending(d)}`,
        found: (d) =>
          `이 경로는 ${d.value}칸을 지납니다. 칸 사이의 이동 횟수를 세므로 답은 ${d.value - 1}입니다.`,
      },
    },
  },
};

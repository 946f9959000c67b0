import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { layer, takenAsFinal } from "../../www/locales/story-ko.js";

/** @import { ProblemWords, Sentence } from "../types.js" */

/** @type {Sentence} */
const stacked = (d) =>
  `${d.direction} ${josa(d.state, "은")} ${layer(d)}에서 처음이므로, 거리를 ${josa(d.value, "으로")} 적고 스택에 쌓습니다.`;
/** @type {Sentence} */
const unmarked = (d) =>
  `${d.direction} ${josa(d.state, "은")} 아직 꺼낸 적이 없으므로, 이미 큐에 있더라도 또 넣습니다.`;

/** @type {ProblemWords} */
export const words = {
  title: "벽 부수고 이동하기",
  statement:
    "미로의 출발 칸에서 도착 칸까지 상하좌우로 한 칸씩 움직입니다. 가는 길에 벽을 하나 부술 수 있습니다. 최단 경로가 지나는 칸 수를 양 끝을 포함해 구합니다.",
  idea: "같은 칸이라도 벽을 이미 부쉈는지에 따라 앞으로 갈 수 있는 길이 다릅니다. 그래서 상태는 (행, 열, 부순 벽 수)이고, 두 층으로 된 미로를 가까운 상태부터 탐색합니다.",
  answer: ([cells]) => (cells < 0 ? "갈 수 없음(−1 출력)" : `최단 거리 ${grouped(cells)}칸`),
  variants: {
    "visited-2d": {
      name: "2차원 방문 배열",
      parting: (d) =>
        `올바른 탐색은 벽을 ${d.breaks}개 부순 채 ${d.cell}에 들어가지만, 틀린 탐색은 ${d.seenWith}개 부수고 와 본 칸이라며 건너뜁니다.`,
      story: {
        goal: takenAsFinal,
        seen: (d) =>
          `${d.direction} ${josa(d.state, "은")} 방문한 칸이라며, 벽을 몇 개 부쉈는지 따지지 않고 건너뜁니다.`,
      },
    },
    "stack-for-queue": {
      name: "큐 대신 스택",
      parting: (d) =>
        `올바른 탐색은 ${d.state}에 거리 ${josa(d.right, "으로")} 도착하지만, 나중에 넣은 것부터 꺼내는 탐색은 ${d.reached ? `멀리 돌아 ${josa(d.wrong, "으로")} 도착합니다` : "그곳에 가 보지 않습니다"}.`,
      story: {
        start: (d) => `출발 칸 ${d.state}의 거리를 1로 적고 스택에 넣습니다.`,
        visit: (d) =>
          `가장 나중에 넣은 ${layer(d)}의 ${josa(d.state, "을")} 더 가까운 칸보다 먼저 꺼냅니다(거리 ${d.value}).`,
        enqueue: stacked,
        break: stacked,
        back: stacked,
        arrive: stacked,
        goal: takenAsFinal,
      },
    },
    "goal-after-move": {
      name: "출발 칸을 검사하지 않음",
      parting: (d) =>
        `출발 칸 ${josa(d.cell, "이")} 곧 도착 칸입니다. 올바른 탐색은 바로 알아채지만, 틀린 탐색은 이동한 칸만 검사합니다.`,
      story: {
        goal: (d) =>
          d.value > 1
            ? takenAsFinal(d)
            : "출발 칸이 곧 도착 칸인데, 이 탐색은 이동한 칸만 검사합니다.",
      },
    },
    "mark-on-dequeue": {
      name: "꺼낼 때 방문 표시",
      story: {
        enqueue: unmarked,
        back: unmarked,
      },
    },
    "fewest-breaks": {
      name: "칸마다 최소 부순 수만 기록",
      story: {
        seen: (d) =>
          `${d.direction} ${d.state}에는 이미 벽을 ${d.breaks}개 이하로 부수고 도착했으므로 건너뜁니다.`,
      },
    },
  },
};

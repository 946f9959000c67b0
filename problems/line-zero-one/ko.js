import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { takenAsFinal } from "../../www/locales/story-ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "숨바꼭질 3",
  statement:
    "수직선의 N에서 출발해 K까지 갑니다. x − 1이나 x + 1로 걸으면 1초가 걸리고, 2x로 순간이동하면 시간이 들지 않습니다. 가장 빠른 시간을 구합니다.",
  idea: "양쪽으로 넣을 수 있는 큐인 덱을 씁니다. 0초짜리 이동은 앞에, 1초짜리 이동은 뒤에 넣으면 여전히 시간 순서대로 꺼내게 됩니다(0-1 BFS).",
  answer: ([time]) => `${grouped(time)}초`,
  story: {
    front: (d) =>
      `${josa(d.sum, "은")} 처음 도착한 곳이고 순간이동은 0초이므로, ${d.value}초 그대로 덱의 앞에 넣습니다.`,
    relax: (d) =>
      `${d.sum}에 ${d.old}초보다 빠른 ${d.value}초에 도착했으므로, 시간을 갱신하고 다시 넣습니다.`,
  },
  variants: {
    "first-visit-final": {
      name: "첫 방문으로 시간을 확정",
      parting: (d) =>
        `올바른 탐색은 ${d.state}에 ${d.right}초에 도착하지만, 틀린 탐색은 ${d.reached ? `먼저 적은 ${d.wrong}초를 갱신하지 않습니다` : "그곳에 닿지 못합니다"}.`,
      story: { goal: takenAsFinal },
    },
    "walk-first": {
      name: "걷기 먼저, 시간 갱신",
    },
    "queue-for-deque": {
      name: "덱 대신 보통 큐",
      parting: (d) =>
        `보통 큐에서는 ${d.right}초인 ${josa(d.state, "이")} ${d.wrong}초인 위치보다 늦게 나옵니다. 시간 순서가 깨진 것입니다.`,
      story: { goal: takenAsFinal },
    },
  },
};

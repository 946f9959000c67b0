import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { story, takenAsFinal } from "../../www/locales/story-ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "숨바꼭질 2",
  statement:
    "수직선의 N에서 출발해 K까지 갑니다. 1초마다 x − 1이나 x + 1로 걷거나 2x로 순간이동할 수 있습니다. 가장 빠른 시간과, 그 시간에 도착하는 방법의 수를 구합니다.",
  idea: "너비 우선 탐색(BFS)은 t초에 닿는 곳을 모두 처리한 뒤에야 t + 1초로 넘어가므로, 처음 도착한 시간이 가장 빠릅니다. 같은 시간에 또 도착하면 다른 방법이므로 방법 수를 더합니다.",
  answer: ([time, ways]) => `${grouped(time)}초, ${grouped(ways)}가지`,
  story: {
    intro: (d) =>
      `−1, +1, ×2로 ${d.start}에서 ${d.goal}까지 가는 가장 빠른 시간과 그 방법의 수는 얼마일까요?`,
    start: (d) =>
      `출발점 ${d.state}에 시간(time) 0, 방법 수(count) 1을 적고 큐(차례를 기다리는 대기열)에 넣습니다.`,
    enqueue: (d) =>
      `${josa(d.sum, "은")} 처음 도착한 곳이라 ${d.value}초로 적어 큐에 넣고, 방법 수는 ${josa(d.from, "과")} 같은 ${d.count}가지입니다.`,
    arrive: (d) =>
      `${josa(d.sum, "이")} 도착점이지만, 똑같이 ${d.value}초 걸리는 방법이 더 있을 수 있어 큐에 넣고 차례가 올 때까지 계속합니다.`,
    count: (d) =>
      `${d.sum}에 똑같이 ${d.value}초에 또 도착했으므로, 방법 수는 ${d.old} + ${d.count - d.old} = ${josa(d.count, "이")} 됩니다.`,
    found: (d) =>
      `${d.start}에서 ${d.goal}까지 가장 빠른 시간은 ${d.value}초이고, 그 방법은 ${d.count}가지입니다.`,
  },
  variants: {
    "no-recount": {
      name: "같은 시간의 재도착을 무시",
      parting: (d) =>
        `올바른 탐색은 ${d.state}에 같은 시간에 온 방법을 더해 ${d.right}가지가 되지만, 틀린 탐색은 무시해 ${d.wrong}가지에 머뭅니다.`,
      story: {
        seen: (d) =>
          d.value === d.offered
            ? `${d.sum}에 똑같이 ${d.value}초에 또 도착했지만, 이 탐색은 무시합니다.`
            : story.line.seen(d),
      },
    },
    "count-plus-one": {
      name: "방법 수에 1만 더함",
      parting: (d) =>
        `올바른 탐색은 ${d.state}에 직전 위치의 방법 수를 모두 더해 ${d.right}가지가 되지만, 틀린 탐색은 1만 더해 ${d.wrong}가지입니다.`,
    },
    "never-past-target": {
      name: "K 너머로 가지 않음",
      parting: (d) =>
        `올바른 탐색은 ${d.state}까지 갔다가 돌아오지만, 틀린 탐색은 ${josa(d.state, "을")} 범위 밖으로 보고 가지 않습니다.`,
      story: { goal: takenAsFinal },
    },
  },
};

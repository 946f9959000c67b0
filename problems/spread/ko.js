import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { target } from "../../www/locales/story-ko.js";
import { words as maze, onGrid } from "../maze/ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {string} unit @returns {ProblemWords["answer"]} */
const timeIn =
  (unit) =>
  ([time]) =>
    time < 0 ? "닿지 못하는 칸이 있음(−1 출력)" : `${grouped(time)}${unit} 만에 모두 퍼짐`;

/** @type {ProblemWords} */
export const words = {
  title: "여러 시작점에서 퍼지기",
  statement:
    "모든 시작점에서 동시에, 한 번에 한 칸씩 퍼져 나갑니다. 벽은 지나지 못합니다. 몇 번 만에 모든 빈칸에 닿는지 구합니다.",
  idea: "시작점을 모두 거리 0으로 큐에 넣고 한 번만 탐색합니다. 물결들이 번갈아 나아가므로 칸마다 가장 가까운 시작점이 먼저 닿고, 가장 큰 거리가 답이 됩니다.",
  answer: timeIn("번"),
  reading:
    "시작점마다 글자가 있고, 그 물결은 색과 경계선으로 구분합니다. 칸 안의 수는 그 시작점에서의 거리입니다. 칸은 (행, 열)로 적습니다.",
  stateForm: maze.stateForm,
  belongs: (label, source) => `${source}에서 퍼져 나온 ${label} 물결에 속합니다.`,
  story: {
    ...onGrid,
    intro: () => "몇 번 만에 모든 빈칸으로 퍼질까요?",
    start: (d) =>
      `시작점 ${d.label} ${d.state}의 거리를 0으로 적고 큐에 넣습니다. 방문은 시작점을 모두 넣은 뒤에 시작합니다.`,
    enqueue: (d) =>
      `${josa(target(d), "은")} 처음 도착한 빈칸이므로 ${d.label} 물결이 차지합니다. 거리를 ${josa(d.value, "으로")} 적고 큐에 넣습니다.`,
    seen: (d) =>
      d.label === d.fromLabel
        ? onGrid.seen(d)
        : `${target(d)}에는 ${d.label} 물결이 거리 ${josa(d.value, "으로")} 먼저 닿았으므로 ${d.fromLabel} 물결은 건너뜁니다.`,
    finished: ({ answer: [time] }) =>
      time < 0
        ? "더 방문할 칸이 없는데 닿지 못한 빈칸이 남았으므로 답은 −1입니다."
        : `모든 빈칸에 닿았습니다. 가장 큰 거리인 ${josa(time, "이")} 답입니다.`,
  },
  variants: {
    "one-source-at-a-time": {
      name: "시작점을 하나씩 탐색",
      parting: (d) =>
        `올바른 탐색에서 ${d.state}의 거리는 ${d.right}입니다. 틀린 탐색에서는 앞선 시작점의 물결이 이 칸을 거리 ${josa(d.wrong, "으로")} 덮어 버립니다.`,
      story: {
        start: (d) =>
          `시작점 ${d.label} ${d.state} 하나만 큐에 넣습니다. 다음 시작점은 큐가 빌 때까지 기다려야 합니다.`,
      },
    },
  },
  presets: {
    7576: {
      title: "토마토",
      statement:
        "상자에서 1은 익은 토마토, 0은 덜 익은 토마토, −1은 빈자리입니다. 익은 토마토는 하루마다 상하좌우의 토마토를 익힙니다. 모두 익는 데 며칠이 걸리는지 구하고, 다 익지 못하면 답은 −1입니다.",
      answer: timeIn("일"),
    },
    "leetcode-994": {
      title: "상해 가는 오렌지",
      statement:
        "상자에서 2는 상한 오렌지, 1은 싱싱한 오렌지, 0은 빈자리입니다. 상한 오렌지는 1분마다 상하좌우의 오렌지를 상하게 합니다. 모두 상하는 데 몇 분이 걸리는지 구하고, 끝내 남는 것이 있으면 답은 −1입니다.",
      answer: timeIn("분"),
    },
  },
};

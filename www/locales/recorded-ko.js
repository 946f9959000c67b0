import { grouped } from "./format.js";
import { josa } from "./particles.js";

/** @import { Told } from "../panels/recorded-story.js" */

/** @param {Told} d */
const who = ({ line }) => (line ? `${line}번째 줄이` : "프로그램이");
/** @param {Told} d */
const where = ({ queue }) => (queue ? `${queue}번 큐` : "큐");
/** @param {Told} d */
const meaning = ({ state }) => (state ? ` 상태 ${state}에 해당합니다.` : "");

/** @type {typeof import("./recorded-en.js").recorded} */
export const recorded = {
  name: "내 프로그램",
  intro: "프로그램이 큐에 넣고 꺼낸 과정을 기록한 것입니다.",
  push: (d) =>
    `${who(d)} ${josa(d.item, "을")} ${where(d)}${d.isFront ? "의 맨 앞" : ""}에 넣습니다.${meaning(d)}`,
  take: (d) => `${who(d)} ${where(d)}에서 ${josa(d.item, "을")} 꺼냅니다.${meaning(d)}`,
  noState: "이 문제에는 없는 상태입니다.",
  leadsNowhere: "여기서는 더 나아가지 않습니다.",
  unpushed: "넣은 기록은 없습니다.",
  end: "기록은 여기까지입니다.",
  cut: (steps) => `기록이 ${grouped(steps)}단계에서 잘렸습니다.`,
  printed: (text) => `${text} 출력`,
  printedNothing: "출력 없음",
  noOutput: "출력은 기록되지 않음",
  crashed: "런타임 에러",
  timedOut: "시간 초과",
  visits: (visits) => `방문 ${grouped(visits)}`,
  noPushes: "기록 없음",
  item: (item) => `원소 = ${item}`,
  noSource: "이 기록에는 소스 코드가 들어 있지 않습니다.",
  about: "정점 하나가 큐의 원소 하나입니다. 화살표는 그 원소를 꺼낸 뒤에 넣은 원소로 이어집니다.",
  goToFault: "처음 틀린 상태 보기",
  faults: {
    never: (d) =>
      d.seenWith < 0
        ? `도달하지 못함: ${josa(d.state, "은")} ${d.other}에서 한 번에 갈 수 ${d.seeksGoal ? "있고 최단 경로 위에 있는데, 프로그램은 한 번도" : "있는데, 이번 탐색에서는"} 가지 않습니다.`
        : `도달하지 못함: 최단 경로는 벽을 ${d.breaks}개 부순 채로 ${d.cell} 칸을 지나야 하는데, 프로그램은 건너뜁니다. 그 칸에는 대신 벽을 ${d.seenWith}개 부순 채로 갑니다.`,
    late: (d) =>
      `늦게 도달: 프로그램은 ${d.state}에 ${d.measure} ${josa(d.wrong, "으로")} 도달하지만, ${d.other}에서 가면 ${d.measure} ${josa(d.right, "으로")} 도달할 수 있습니다.`,
    early: (d) =>
      d.right < 0
        ? `잘못 도달: 프로그램은 ${d.state}에 ${d.measure} ${josa(d.wrong, "으로")} 도달하지만, 규칙대로라면 그럴 수 없습니다.`
        : `너무 일찍 도달: 프로그램은 ${d.state}의 ${josa(d.measure, "을")} ${josa(d.wrong, "으로")} 구했지만, 최솟값은 ${d.right}입니다.`,
    again: (d) =>
      `다시 넣음: ${josa(d.state, "은")} 이미 ${d.measure} ${josa(d.right, "으로")} 큐에 들어간 적이 있습니다.`,
    order: (d) =>
      `꺼내는 순서가 틀림: ${josa(d.measure, "이")} ${d.right}인 ${josa(d.other, "이")} 아직 큐에 있는데, ${d.wrong}인 ${josa(d.state, "을")} 먼저 꺼냅니다.`,
    outside: (d) =>
      `${d.isGrid ? "격자" : "범위"}를 벗어남: 프로그램이 ${d.other}에서 이 문제에 없는 상태인 ${josa(d.state, "으로")} 갑니다.`,
    jump: (d) =>
      `없는 이동: 프로그램이 ${d.other}에서 ${josa(d.state, "으로")} 가지만, 규칙에 없는 이동입니다.`,
    stray: (d) =>
      d.other
        ? `순서가 어긋남: 프로그램이 ${d.other}에 가기도 전에 ${josa(d.state, "으로")} 넘어갑니다. 이동 방향이 빠졌거나 더 들어 있습니다.`
        : `없는 이동: ${josa(d.state, "은")} 탐색을 시작할 곳도, 규칙대로 이동해서 갈 수 있는 곳도 아닌데 프로그램이 방문합니다.`,
    dropped: (d) =>
      `그냥 돌아옴: ${josa(d.state, "은")} 땅인데, 프로그램이 다른 땅에서와 달리 아무 이동도 하지 않습니다.`,
    start: (d) => `도달하지 못함: 프로그램이 ${d.state}에서 출발하지 않습니다.`,
  },
  verdicts: {
    right: "이 입력에서는 프로그램의 답이 맞습니다.",
    searchRight: "이 입력에서는 프로그램의 탐색이 맞습니다.",
    printing: "탐색은 맞습니다. 답을 계산하거나 출력하는 부분이 틀렸습니다.",
    counting: "거리는 맞습니다. 경로의 수를 세거나 출력하는 부분이 틀렸습니다.",
    soFar: "기록된 데까지는 탐색이 맞습니다.",
    reach: "기록된 탐색이 방문하는 상태는 맞습니다. 방문 순서는 비교하지 않습니다.",
    unmeasured: "방문 순서는 맞습니다. 로그에 거리도 함께 출력하면 거리까지 비교합니다.",
    unparted: "모든 상태를 방문하지만, 로그만으로는 각 탐색이 어디서 시작하는지 알 수 없습니다.",
    unread: "큐의 원소가 이 문제의 이동과 맞지 않아 비교하지 않습니다.",
    several: "출발점에서 시작한 한 번의 탐색으로 볼 수 없어 비교하지 않습니다.",
  },
};

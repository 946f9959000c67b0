import { josa } from "./particles.js";

/** @type {typeof import("./partings-en.js").partings} */
export const partings = {
  "no-recount": (d) =>
    `올바른 탐색은 ${d.state}에 같은 시간에 온 방법을 더해 ${d.right}가지가 되지만, 틀린 탐색은 무시해 ${d.wrong}가지에 머뭅니다.`,
  "count-plus-one": (d) =>
    `올바른 탐색은 ${d.state}에 직전 위치의 방법 수를 모두 더해 ${d.right}가지가 되지만, 틀린 탐색은 1만 더해 ${d.wrong}가지입니다.`,
  "never-past-target": (d) =>
    `올바른 탐색은 ${d.state}까지 갔다가 돌아오지만, 틀린 탐색은 ${josa(d.state, "을")} 범위 밖으로 보고 가지 않습니다.`,
  "first-visit-final": (d) =>
    `올바른 탐색은 ${d.state}에 ${d.right}초에 도착하지만, 틀린 탐색은 ${d.reached ? `먼저 적은 ${d.wrong}초를 갱신하지 않습니다` : "그곳에 닿지 못합니다"}.`,
  "seen-per-pile": (d) =>
    `올바른 탐색은 새로운 상태 ${d.state}에 들어가지만, 틀린 탐색은 세 수를 각각 다른 상태에서 봤다며 건너뜁니다.`,
  "visited-2d": (d) =>
    `올바른 탐색은 벽을 ${d.breaks}개 부순 채 ${d.cell}에 들어가지만, 틀린 탐색은 ${d.seenWith}개 부수고 와 본 칸이라며 건너뜁니다.`,
  "stack-for-queue": (d) =>
    `올바른 탐색은 ${d.state}에 거리 ${josa(d.right, "으로")} 도착하지만, 나중에 넣은 것부터 꺼내는 탐색은 ${d.reached ? `멀리 돌아 ${josa(d.wrong, "으로")} 도착합니다` : "그곳에 가 보지 않습니다"}.`,
  "goal-after-move": (d) =>
    `출발 칸 ${josa(d.cell, "이")} 곧 도착 칸입니다. 올바른 탐색은 바로 알아채지만, 틀린 탐색은 이동한 칸만 검사합니다.`,
  "queue-for-deque": (d) =>
    `보통 큐에서는 ${d.right}초인 ${josa(d.state, "이")} ${d.wrong}초인 위치보다 늦게 나옵니다. 시간 순서가 깨진 것입니다.`,
};

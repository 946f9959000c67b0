import { josa } from "../../www/locales/particles.js";
import { ending, transfer } from "../../www/locales/story-ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "돌 그룹",
  statement:
    "돌이 세 그룹으로 나뉘어 있습니다. 크기가 다른 두 그룹을 골라, 큰 쪽의 돌을 가져와 작은 쪽을 두 배로 만들 수 있습니다. 세 그룹을 모두 같게 만들 수 있을까요?",
  idea: "합이 변하지 않으므로 두 그룹만 알면 나머지도 정해지고, 상태 수가 적어 완전 탐색이 가능합니다. 깊이 우선 탐색(DFS)은 한 갈래를 끝까지 따라가되 같은 상태에 두 번 들어가지 않습니다.",
  answer: ([equal]) => (equal ? "가능(1 출력)" : "불가능(0 출력)"),
  story: {
    intro: (d) =>
      `큰 그룹에서 돌을 가져와 작은 그룹을 두 배로 만들 때, ${josa(d.start, "을")} 모두 같게 만들 수 있을까요?`,
    goal: (d) => `${josa(d.state, "은")} 세 그룹이 모두 같으므로 답은 가능(1)${ending(d)}`,
    sum: (d) =>
      `돌을 옮겨도 합은 그대로인데 ${josa(d.limit, "은")} 3의 배수가 아니므로, 탐색할 것도 없이 답은 0입니다.`,
    found: (d) =>
      `이 경로대로 ${d.value}번 옮기면 세 그룹이 같아지므로, 가능하다는 뜻으로 1을 출력합니다.`,
    notFound: () => "더 방문할 상태가 없는데 세 그룹이 같은 상태를 찾지 못했으므로 0을 출력합니다.",
  },
  variants: {
    "seen-per-pile": {
      name: "그룹마다 따로 방문 체크",
      parting: (d) =>
        `올바른 탐색은 새로운 상태 ${d.state}에 들어가지만, 틀린 탐색은 세 수를 각각 다른 상태에서 봤다며 건너뜁니다.`,
      story: {
        seen: (d) =>
          `${transfer(d)} ${josa(d.state, "이")} 되는데, 세 수 모두 각 그룹에서 본 적이 있다며 건너뜁니다.`,
      },
    },
    "breadth-first": {
      name: "너비 우선 탐색",
      story: {
        start: (d) => `${d.state}에 방문 표시를 하고 큐에 넣습니다.`,
        visit: (d) =>
          `큐에서 ${josa(d.state, "을")} 꺼내(${d.value}번 옮긴 상태), 가능한 이동을 살펴봅니다.`,
        enqueue: (d) =>
          `${transfer(d)} 처음 보는 상태 ${josa(d.state, "이")} 되므로, 방문 표시를 하고 큐에 넣습니다.`,
        arrive: (d) =>
          `${transfer(d)} 목표인 ${josa(d.state, "이")} 되지만, 다른 상태처럼 큐에 넣습니다.`,
      },
    },
  },
};

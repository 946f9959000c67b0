import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { neighbours } from "../../www/locales/story-ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "그래프의 연결 요소",
  statement:
    "간선을 따라 서로 오갈 수 있는 정점들의 묶음을 연결 요소라고 합니다. 연결 요소의 개수와 각각의 크기를 구합니다.",
  idea: "탐색 한 번은 정확히 연결 요소 하나를 방문합니다. 정점을 차례로 훑으며 방문하지 않은 정점마다 새 탐색을 시작하면, 탐색한 횟수가 곧 연결 요소의 개수입니다.",
  answer: ([parts]) => `연결 요소 ${grouped(parts)}개`,
  reading:
    "연결 요소마다 색과 번호가 붙고, 굵은 간선은 그 요소의 탐색 트리입니다. 표에는 정점마다 부모와 이웃이 나오고, 지금 살펴보는 이웃이 표시됩니다. 큰 그래프는 요소마다 칸을 이어 붙인 띠로 그립니다.",
  stateForm: "#1, #2, …: 연결 요소",
  belongs: (label, source) => `${source}에서 시작한 ${label}번 요소에 속합니다.`,
  story: {
    intro: () => "이 그래프는 연결 요소 몇 개로 나뉠까요?",
    start: (d) =>
      `차례로 훑다가 방문하지 않은 ${josa(d.state, "을")} 만났으므로, ${d.wave}번 요소를 시작하며 큐에 넣습니다.`,
    visit: (d) => `큐에서 ${d.wave}번 요소의 ${josa(d.state, "을")} 꺼냅니다. ${neighbours(d)}`,
    enqueue: (d) =>
      `${josa(d.from, "과")} 이어진 ${josa(d.state, "은")} 처음 만난 정점이므로, ${d.wave}번 요소로 표시하고 큐에 넣습니다.`,
    seen: (d) => `${josa(d.state, "은")} 이미 ${d.wave}번 요소에 들어 있으므로 건너뜁니다.`,
    finished: (d) =>
      `방문하지 않은 정점이 더 없습니다. 탐색을 ${grouped(d.answer[0])}번 시작했으므로 연결 요소는 ${grouped(d.answer[0])}개입니다.`,
  },
  presets: {
    11724: {
      title: "연결 요소의 개수",
      statement:
        "간선을 따라 서로 오갈 수 있는 정점들의 묶음을 연결 요소라고 합니다. 그 개수를 구합니다. 간선이 없는 정점은 혼자서 연결 요소 하나가 됩니다.",
    },
  },
};

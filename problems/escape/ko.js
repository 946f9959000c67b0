import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { ending, target } from "../../www/locales/story-ko.js";
import { words as maze, onGrid } from "../maze/ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {string} label */
const who = (label) => (label === "F" ? "불" : "사람");

/** @param {string} printed @returns {ProblemWords["answer"]} */
const outOr =
  (printed) =>
  ([moves]) =>
    moves > 0 ? `${grouped(moves)}분 만에 탈출` : `탈출할 수 없음(${printed} 출력)`;

/** @type {ProblemWords} */
export const words = {
  title: "불을 피해 탈출하기",
  statement:
    "사람과 불은 1분에 한 번씩 움직이고, 둘 다 벽은 지나지 못합니다. 불이 먼저 또는 동시에 닿는 칸에는 사람이 들어갈 수 없습니다. 격자 밖으로 나가는 가장 빠른 시간을 구합니다.",
  idea: "큐 하나로 불과 사람을 함께 탐색합니다. 불을 사람보다 먼저 넣으면 같은 시간에는 늘 불이 먼저 움직입니다. 칸은 먼저 닿은 쪽이 차지합니다.",
  answer: outOr("−1"),
  measure: "시간",
  reading:
    "S는 사람, F는 불입니다. 칸 안의 수는 그 칸에 처음 닿은 시간이고, 불이 차지한 칸에는 불꽃이 있습니다. 칸은 (행, 열)로 적습니다.",
  stateForm: maze.stateForm,
  belongs: (label) => `${who(label)}이 먼저 닿아 차지한 칸입니다.`,
  story: {
    ...onGrid,
    intro: () => "불보다 먼저 격자 밖으로 나갈 수 있을까요?",
    start: (d) =>
      d.label === "F"
        ? `${d.state}의 불을 0분으로 큐에 넣습니다. 동시에 닿는 칸은 불이 차지하도록 불부터 넣습니다.`
        : `${d.state}의 사람을 0분으로 적고, 모든 불의 뒤에 오도록 큐에 넣습니다.`,
    visit: (d) =>
      `${who(d.label)}이 ${d.value}분에 닿은 ${josa(d.state, "을")} 큐에서 꺼내, 여기서 갈 수 있는 칸을 살펴봅니다.`,
    goal: (d) =>
      `사람이 닿은 ${d.state}에서는 한 번 더 움직이면 격자 밖이므로 탈출 시간은 ${d.value + 1}분${ending(d)}`,
    enqueue: (d) =>
      `${josa(target(d), "은")} 아직 비어 있으므로 ${who(d.label)}이 차지합니다. ${d.value}분으로 적고 큐에 넣습니다.`,
    seen: (d) =>
      d.label === d.fromLabel
        ? `${target(d)}에는 ${who(d.label)}이 이미 ${d.value}분에 닿았으므로 건너뜁니다.`
        : d.label === "F"
          ? `${target(d)}에는 ${d.value}분에 불이 붙으므로, 사람이 ${d.offered}분에 들어갈 수 없습니다.`
          : `${josa(target(d), "은")} 사람이 ${d.value}분에 차지했습니다. 뒤따라가도 앞지를 수 없으므로 불은 건너뜁니다.`,
    outside: (d) =>
      `${josa(target(d), "은")} 격자 밖${d.fromLabel === "F" ? "이므로 불이 번지지 않습니다" : "이지만, 가장 빠른 탈출구를 이미 찾았으므로 건너뜁니다"}.`,
    pathStart: (d) => `탈출구 ${d.state}에서부터 경로를 거꾸로 따라갑니다.`,
    found: (d) =>
      `${d.value}분에 ${d.exit}에 닿고 한 번 더 움직여 밖으로 나가므로 답은 ${d.value + 1}입니다.`,
    notFound: () => "큐가 빌 때까지 사람이 탈출구에 닿지 못했으므로 탈출할 수 없습니다.",
  },
  variants: {
    "runner-first": {
      name: "사람을 먼저 큐에 넣음",
      parting: (d) =>
        `${d.state}에는 불과 사람이 ${d.right}분에 동시에 닿습니다. 올바른 탐색에서는 불이 차지하지만, 틀린 탐색은 사람을 들여보냅니다.`,
      story: {
        start: (d) =>
          d.label === "F"
            ? `${d.state}의 불을 사람 뒤에 넣습니다. 이러면 동시에 닿는 칸을 사람이 차지합니다.`
            : `${d.state}의 사람을 0분으로 적고, 불보다 먼저 큐에 넣습니다.`,
      },
    },
  },
  presets: { 4179: { title: "불!", answer: outOr("IMPOSSIBLE") } },
};

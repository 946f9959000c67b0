import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { ending } from "../../www/locales/story-ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {string} unit @param {string} none @returns {ProblemWords["answer"]} */
const fewest =
  (unit, none) =>
  ([moves], { unchanged }) =>
    moves >= 0 ? `${unchanged ? "최단" : "찾은"} 경로: ${grouped(moves)}${unit}` : none;

/** @type {ProblemWords} */
export const words = {
  title: "수직선의 최소 이동",
  statement:
    "수직선의 N에서 출발해 K까지 가는 최소 이동 횟수를 구합니다. 한 번에 +1이나 ×2처럼 주어진 이동 가운데 하나를 씁니다.",
  idea: "지도가 없어도 됩니다. 이동 방법이 곧 어느 위치끼리 이웃인지 알려 줍니다. t번 만에 닿는 곳을 모두 처리한 뒤에야 t + 1번으로 넘어가므로, 처음 도착했을 때가 가장 빠릅니다.",
  answer: fewest("번 이동", "갈 수 없음(−1 출력)"),
  measure: "이동 횟수",
  story: {
    intro: (d) =>
      `${josa(d.moves, "으로")} 움직여 ${d.start}에서 ${d.goal}까지 최소 몇 번 만에 갈 수 있을까요?`,
    start: (d) =>
      `출발점 ${d.state}의 이동 횟수(time)를 0으로 적고, 큐(차례를 기다리는 대기열)에 넣습니다.`,
    visit: (d) =>
      `큐의 맨 앞에서 ${josa(d.state, "을")} 꺼내(${d.value}번 만에 도착), 여기서 갈 수 있는 곳을 살펴봅니다.`,
    goal: (d) =>
      `도착점 ${josa(d.state, "을")} 꺼냈고 더 가까운 곳은 모두 처리했으므로 답은 ${d.value}${ending(d)}`,
    enqueue: (d) =>
      `${josa(d.sum, "은")} 처음 도착한 곳이므로, 이동 횟수를 ${josa(d.value, "으로")} 적고 큐의 뒤에 넣습니다.`,
    arrive: (d) =>
      `${josa(d.sum, "이")} 도착점이고 ${d.value}번 만에 닿았지만, 다른 곳처럼 큐에 넣었다가 꺼낼 때 답을 확정합니다.`,
    seen: (d) =>
      `${d.sum}에는 이미 ${d.value}번 만에 도착했으므로, 다시 가도 더 빠르지 않아 건너뜁니다.`,
    found: (d) =>
      `${d.start}에서 ${d.goal}까지 최소 이동 횟수는 ${d.value}번입니다${d.route && `(${d.route})`}.`,
    notFound: (d) =>
      `큐가 비었으므로, 이 이동 방법으로는 ${d.start}에서 ${d.goal}까지 갈 수 없습니다.`,
  },
  presets: {
    1697: {
      title: "숨바꼭질",
      statement:
        "수직선의 N에서 출발해 K까지 갑니다. 1초마다 x − 1이나 x + 1로 걷거나 2x로 순간이동할 수 있습니다. 가장 빠른 시간을 구합니다.",
      answer: fewest("초", "갈 수 없음(−1 출력)"),
    },
    5014: {
      title: "스타트링크",
      statement:
        "1층부터 F층까지 있는 건물의 엘리베이터에는 U층 올라가는 버튼과 D층 내려가는 버튼만 있고, 없는 층으로는 가지 않습니다. S층에서 G층까지 버튼을 최소 몇 번 눌러야 하는지 구합니다.",
      answer: fewest("번 이동", "갈 수 없음(“use the stairs” 출력)"),
    },
  },
};

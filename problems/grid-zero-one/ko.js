import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { ending, story } from "../../www/locales/story-ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "알고스팟",
  statement:
    "미로의 출발 칸에서 도착 칸까지 상하좌우로 한 칸씩 움직입니다. 벽은 얼마든지 부술 수 있습니다. 부숴야 하는 벽의 최소 개수를 구합니다.",
  idea: "벽에만 비용이 들므로 층을 나눌 필요가 없습니다. 빈칸은 덱의 앞에, 벽은 뒤에 넣으면 부순 벽이 적은 칸부터 꺼내게 됩니다(0-1 BFS).",
  answer: ([walls]) => `부술 벽 ${grouped(walls)}개`,
  measure: "부순 벽 수",
  reading:
    "칸 안의 수는 그 칸까지 오면서 부순 벽의 최소 개수입니다. 상태는 (행, 열)로 적습니다. S는 출발 칸, E는 도착 칸입니다.",
  stateForm: "(행, 열) · 부순 벽 수",
  story: {
    intro: () => "출발 칸에서 도착 칸까지 가려면 벽을 최소 몇 개 부숴야 할까요?",
    start: (d) =>
      `출발 칸 ${d.state}에 부순 벽 수 0을 적고, 덱(차례를 기다리는 대기열)에 넣습니다.`,
    visit: (d) =>
      `덱의 맨 앞에서 ${josa(d.state, "을")} 꺼내(부순 벽 ${d.value}개), 이웃한 네 칸을 살펴봅니다.`,
    goal: (d) =>
      `도착 칸 ${josa(d.state, "을")} 꺼냈고 벽을 더 적게 부순 칸은 모두 처리했으므로 답은 ${d.value}${ending(d)}`,
    front: (d) =>
      `${d.direction} ${josa(d.state, "은")} 처음 도착한 빈칸이므로, 부순 벽 ${d.value}개 그대로 덱의 앞에 넣습니다.`,
    break: (d) =>
      `${d.direction} ${josa(d.state, "은")} 벽이므로, 부순 벽을 ${d.value}개로 적고 덱의 뒤에 넣습니다.`,
    arrive: (d) =>
      `${d.direction} ${josa(d.state, "이")} 도착 칸이고 부순 벽은 ${d.value}개입니다. 다른 빈칸처럼 덱의 앞에 넣습니다.`,
    seen: (d) =>
      `${d.direction} ${d.state}에는 이미 벽 ${d.value}개를 부수고 도착했으므로, ${d.offered}개를 부수고 또 갈 필요가 없어 건너뜁니다.`,
    path: story.line.path,
    found: (d) =>
      `이 경로는 벽을 ${d.value}개 부수고 더 적게 부수는 경로는 없으므로 답은 ${d.value}입니다.`,
  },
};

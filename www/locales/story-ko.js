import { grouped } from "./format.js";
import { josa } from "./particles.js";

/** @import { Story } from "../../problems/types.js" */
/** @import { Details } from "../panels/story.js" */

/** @param {Details} d */
const queue = (d) => (d.deque ? "덱" : "큐");
/** @param {Details} d */
export const layer = (d) => `‘부순 벽 ${d.breaks}개’ 층`;
/** @param {Details} d */
export const ending = (d) => (d.stops ? "입니다." : "이지만, 탐색은 계속합니다.");
/** @param {Details} d */
export const transfer = (d) => `${d.giver}에서 ${d.taker}로 돌 ${d.moved}개를 옮기면`;
/** @param {Details} d */
const pathStart = (d) => `도착점 ${d.state}에서부터 경로를 거꾸로 따라갑니다.`;
/** @param {Details} d */
const path = (d) => `${josa(d.from, "은")} ${d.state}에서 왔으므로 ${d.state}도 경로에 들어갑니다.`;

/** @param {Details} d */
export const neighbours = ({ degree }) =>
  degree ? `이웃 ${grouped(degree)}개를 살펴볼 차례입니다.` : "살펴볼 이웃은 없습니다.";

/** Where a move leads, as any kind of space says it. @param {Details} d */
export const target = (d) => d.sum || (d.direction ? `${d.direction} ${d.state}` : d.state);

/** @param {Details} d */
export const takenAsFinal = (d) =>
  `도착점 ${josa(d.state, "을")} 꺼냈으므로, 이 탐색이 내는 답은 ${d.value + d.plus}${ending(d)}`;

/** @type {Record<string, Story>} */
export const story = {
  line: {
    intro: (d) =>
      `−1, +1, ×2${d.deque ? "(0초)" : ""}로 움직여 ${d.start}에서 ${d.goal}까지 얼마나 빨리 갈 수 있을까요?`,
    start: (d) =>
      `출발점 ${d.state}의 시간을 0으로 적고, ${queue(d)}(차례를 기다리는 대기열)에 넣습니다.`,
    visit: (d) =>
      `${queue(d)}의 맨 앞에서 ${josa(d.state, "을")} 꺼내(${d.value}초에 도착), 여기서 갈 수 있는 곳을 살펴봅니다.`,
    goal: (d) =>
      `도착점 ${josa(d.state, "을")} 꺼냈고 더 이른 시간은 모두 처리했으므로 답은 ${d.value}초${ending(d)}`,
    enqueue: (d) =>
      `${josa(d.sum, "은")} 처음 도착한 곳이고 ${d.free ? "순간이동은 0초이므로" : "걷는 데 1초가 걸리므로"}, ${d.value}초로 적고 ${queue(d)}의 뒤에 넣습니다.`,
    arrive: (d) =>
      `${josa(d.sum, "이")} 도착점이고 ${d.value}초에 닿았지만, 다른 곳처럼 ${queue(d)}에 넣었다가 꺼낼 때 답을 확정합니다.`,
    seen: (d) =>
      d.value > d.offered
        ? `${d.sum}에는 ${d.value}초보다 빠른 ${d.offered}초에 갈 수 있는데도, 이미 방문했다는 이유로 건너뜁니다.`
        : `${d.sum}에는 이미 ${d.value}초에 도착했으므로, ${d.offered}초에 다시 가도 더 빠르지 않아 건너뜁니다.`,
    outside: (d) => `${josa(d.sum, "은")} 범위(${d.least}~${d.limit})를 벗어나므로 건너뜁니다.`,
    pathStart,
    path,
    found: (d) =>
      `${d.start}에서 ${d.goal}까지 가장 빠른 시간은 ${d.value}초입니다${d.route && `(${d.route})`}.`,
  },
  stones: {
    start: (d) => `${d.state}에 방문 표시를 하고 탐색을 시작합니다.`,
    visit: (d) =>
      `${transfer(d)} 처음 보는 상태 ${josa(d.state, "이")} 되므로, 방문 표시를 하고 깊이 ${josa(d.value, "으로")} 들어갑니다.`,
    seen: (d) => `${transfer(d)} ${josa(d.state, "이")} 되는데, 방문 표시가 되어 있어 건너뜁니다.`,
    backtrack: (d) =>
      `${d.state}에서는 더 해 볼 것이 없으므로 ${d.from ? `${josa(d.from, "으로")} 돌아갑니다` : "호출을 끝냅니다"}.`,
    pathStart,
    path,
  },
  graph: {
    intro: (d) => `${d.start}에서 ${d.goal || "각 정점"}까지 간선을 몇 개 지나야 할까요?`,
    start: (d) =>
      `시작 정점 ${d.state}의 거리를 0으로 적고, 큐(차례를 기다리는 대기열)에 넣습니다.`,
    visit: (d) => `큐에서 ${josa(d.state, "을")} 꺼냅니다(거리 ${d.value}). ${neighbours(d)}`,
    goal: (d) =>
      `도착점 ${josa(d.state, "을")} 꺼냈고 더 가까운 정점은 모두 처리했으므로 답은 ${d.value}${ending(d)}`,
    enqueue: (d) =>
      `${josa(d.state, "은")} 처음 만난 정점이므로, 거리는 ${d.value}, 부모는 ${josa(d.from, "으로")} 적고 큐에 넣습니다.`,
    arrive: (d) =>
      `${josa(d.state, "이")} 도착점이고 거리는 ${d.value}이지만, 다른 정점처럼 큐에 넣었다가 꺼낼 때 답을 확정합니다.`,
    seen: (d) =>
      `${d.state}의 거리는 이미 ${d.value}입니다. ${d.from}에서 가면 ${d.offered}이므로 더 가깝지 않아 건너뜁니다.`,
    pathStart,
    path: (d) => `${d.from}의 부모가 ${d.state}이므로 ${d.state}도 경로에 들어갑니다.`,
    found: (d) =>
      `${d.start}에서 ${d.goal}까지의 최단 경로는 간선 ${d.value}개를 지납니다${d.route && `(${d.route})`}.`,
    notFound: (d) => `큐가 빌 때까지 ${d.goal}에 닿지 못했으므로 경로가 없습니다.`,
    finished: (d) =>
      `정점 ${grouped(d.limit)}개 중 ${grouped(d.found)}개에 닿았습니다. 탐색 트리를 따라가면 각 정점까지${d.unchanged ? "의 최단 경로가" : " 지나온 길이"} 나옵니다.`,
  },
  grid: {
    intro: (d) =>
      `벽을 ${d.limit}개까지 부술 수 있을 때 출발 칸에서 도착 칸까지 최단 거리는 얼마일까요?`,
    start: (d) => `출발 칸 ${d.state}의 거리를 1로 적고, 큐(차례를 기다리는 대기열)에 넣습니다.`,
    visit: (d) =>
      `큐에서 ${layer(d)}의 ${josa(d.state, "을")} 꺼내(거리 ${d.value}), 이웃한 네 칸을 살펴봅니다.`,
    goal: (d) =>
      `도착 칸 ${josa(d.state, "을")} 꺼냈고 더 가까운 칸은 모두 처리했으므로 답은 ${d.value}${ending(d)}`,
    enqueue: (d) =>
      `${d.direction} ${josa(d.state, "은")} ${layer(d)}에서 처음 도착한 빈칸이므로, 거리를 ${josa(d.value, "으로")} 적고 큐에 넣습니다.`,
    arrive: (d) =>
      `${d.direction} ${josa(d.state, "이")} 도착 칸이고 거리는 ${d.value}이지만, 다른 칸처럼 큐에 넣었다가 꺼낼 때 답을 확정합니다.`,
    back: (d) =>
      `${d.direction} ${josa(d.state, "은")} 출발 칸이지만 ${layer(d)}에서는 새로운 상태이므로, 거리 ${josa(d.value, "으로")} 큐에 넣습니다.`,
    break: (d) =>
      `${d.direction} ${josa(d.state, "은")} 벽이므로 부수고, ${layer(d)}에 거리 ${josa(d.value, "으로")} 적어 큐에 넣습니다.`,
    seen: (d) =>
      `${d.direction} ${josa(d.state, "은")} ${layer(d)}에서 이미 거리 ${josa(d.value, "으로")} 도착한 칸이므로 건너뜁니다.`,
    outside: (d) => `${d.direction} ${josa(d.state, "은")} 미로 밖이므로 건너뜁니다.`,
    stopped: () => "같은 상태가 큐에 너무 많이 쌓여, 답을 내지 못한 채 여기서 중단합니다.",
    "no-break": (d) =>
      `${d.direction} ${josa(d.state, "은")} 벽인데 더는 부술 수 없으므로 건너뜁니다.`,
    pathStart,
    path,
    found: (d) =>
      `이 경로는 벽을 ${d.breaks}개 부수고 양 끝을 포함해 ${d.value}칸을 지나므로 답은 ${d.value}입니다.`,
    notFound: () => "큐가 빌 때까지 도착 칸을 찾지 못했으므로 −1을 출력합니다.",
  },
};

import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { ending, story, target } from "../../www/locales/story-ko.js";
import { variants } from "./variants-ko.js";

/** @import { ProblemWords, Story } from "../types.js" */

/** @type {Story} */
export const onGrid = {
  visit: (d) =>
    `큐의 맨 앞에서 ${josa(d.state, "을")} 꺼내(거리 ${d.value}), 여기서 갈 수 있는 칸을 살펴봅니다.`,
  seen: (d) =>
    `${josa(target(d), "은")} 이미 거리 ${josa(d.value, "으로")} 도착한 칸이므로 건너뜁니다.`,
  wall: (d) => `${josa(target(d), "은")} 벽이므로 건너뜁니다.`,
  outside: (d) => `${josa(target(d), "은")} 격자 밖이므로 건너뜁니다.`,
  path: story.line.path,
};

/** @param {string} unit @returns {ProblemWords["answer"]} */
export const routeIn =
  (unit) =>
  ([length], { unchanged }) =>
    length < 0
      ? "갈 수 없음(−1 출력)"
      : `${unchanged ? "최단" : "찾은"} 경로: ${grouped(length)}${unit}`;

const CORNER_TO_CORNER =
  "왼쪽 위에서 오른쪽 아래까지 상하좌우로 한 칸씩 움직입니다. 1은 빈칸, 0은 벽입니다. 최단 경로가 지나는 칸 수를 양 끝을 포함해 구합니다.";
const OR_NONE = "갈 수 없으면 답은 −1입니다.";

/** @type {ProblemWords} */
export const words = {
  title: "미로의 최단 경로",
  statement:
    "벽을 피해 출발 칸에서 도착 칸까지 가는 최소 이동 횟수를 구합니다. 이동 방법을 따로 정하지 않으면 상하좌우로 한 칸씩 움직입니다.",
  idea: "큐는 먼저 찾은 칸부터 내주므로, 한 번에 가는 칸을 모두 방문한 뒤에야 두 번에 가는 칸을 방문합니다. 그래서 어느 칸이든 처음 도착한 길이 최단 경로입니다.",
  answer: routeIn("번 이동"),
  reading:
    "칸 안의 수는 탐색이 그 칸까지 이동한 횟수입니다. 칸은 (행, 열)로 적습니다. S는 출발 칸, E는 도착 칸입니다.",
  stateForm: "(행, 열)",
  story: {
    ...onGrid,
    intro: (d) => `${d.start}에서 ${d.goal}까지 최소 몇 번 만에 갈 수 있을까요?`,
    start: (d) => `출발 칸 ${d.state}의 거리를 0으로 적고, 큐(차례를 기다리는 대기열)에 넣습니다.`,
    goal: (d) =>
      `도착 칸 ${josa(d.state, "을")} 꺼냈고 더 가까운 칸은 모두 처리했으므로 최단 거리는 ${d.value}${ending(d)}`,
    enqueue: (d) =>
      `${josa(target(d), "은")} 처음 도착한 빈칸이므로, 거리를 ${josa(d.value, "으로")} 적고 큐의 뒤에 넣습니다.`,
    found: (d) =>
      d.plus
        ? `최단 경로는 ${d.value}번 이동합니다. 양 끝을 포함해 칸 수를 세므로 답은 ${d.value + d.plus}입니다.`
        : `${d.start}에서 ${d.goal}까지 최소 이동 횟수는 ${d.value}번입니다.`,
    notFound: (d) =>
      `${d.reached ? "큐가 빌 때까지 도착 칸에 닿지 못했으므로" : "출발 칸이 벽이므로"} 경로가 없습니다.`,
  },
  variants,
  presets: {
    2178: { title: "미로 탐색", statement: CORNER_TO_CORNER, answer: routeIn("칸") },
    7562: {
      title: "나이트의 이동",
      statement:
        "나이트는 한쪽으로 두 칸, 옆으로 한 칸 떨어진 곳으로 뜁니다. 빈 정사각형 체스판의 출발 칸에서 도착 칸까지 최소 몇 번 뛰어야 하는지 구합니다.",
    },
    "leetcode-1091": {
      title: "대각선으로도 가는 최단 경로",
      statement: `왼쪽 위에서 오른쪽 아래까지 여덟 방향으로 한 칸씩 움직입니다. 0은 빈칸, 1은 벽입니다. 최단 경로가 지나는 칸 수를 양 끝을 포함해 구합니다. ${OR_NONE}`,
      answer: routeIn("칸"),
    },
    "programmers-1844": {
      title: "게임 맵 최단거리",
      statement: `${CORNER_TO_CORNER} ${OR_NONE}`,
      answer: routeIn("칸"),
    },
  },
};

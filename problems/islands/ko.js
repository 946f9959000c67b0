import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { target } from "../../www/locales/story-ko.js";
import { words as maze, onGrid } from "../maze/ko.js";

/** @import { ProblemWords } from "../types.js" */

/** @param {number[]} output */
const howMany = ([count]) => `섬 ${grouped(count)}개`;
/** @param {string} thing */
const joined = (thing) =>
  `상하좌우로 이어진 1의 덩어리가 ${thing} 하나입니다. 여기서는 1을 땅으로, 덩어리를 섬으로 그립니다.`;

/** @type {ProblemWords} */
export const words = {
  title: "섬 세기",
  statement:
    "이동 방법을 따로 정하지 않으면, 상하좌우로 이어진 땅이 섬 하나입니다. 섬의 개수와 각 섬의 크기를 구합니다.",
  idea: "격자를 글 읽는 순서로 훑습니다. 아직 방문하지 않은 땅은 새로운 섬이므로, 하나 세고 탐색으로 채웁니다. 섬 전체에 방문 표시가 되므로 같은 섬을 다시 세지 않습니다.",
  answer: ([count, ...sizes]) =>
    howMany([count]) +
    (count && count <= sizes.length ? `(크기 ${sizes.slice(0, count).join(", ")})` : ""),
  caption: "섬 번호",
  reading:
    "칸 안의 수는 섬의 번호이고, 섬마다 색이 다릅니다. 점선은 어디까지 훑었는지를 나타냅니다. 칸은 (행, 열)로 적습니다.",
  stateForm: maze.stateForm,
  belongs: (label, source) => `${source}에서 발견한 ${label}번 섬에 속합니다.`,
  story: {
    ...onGrid,
    intro: () => "섬은 몇 개일까요?",
    start: (d) =>
      `${d.sources > 1 ? "이어서" : "차례로"} 훑다가 ${d.state}에서 방문하지 않은 땅을 만났습니다. ${d.label}번 섬의 첫 칸이므로 방문 표시를 하고 큐에 넣습니다.`,
    visit: (d) => `큐에서 ${d.label}번 섬의 ${josa(d.state, "을")} 꺼내 이웃한 칸을 살펴봅니다.`,
    enqueue: (d) =>
      `${josa(target(d), "은")} 방문하지 않은 땅이므로, ${d.label}번 섬으로 표시하고 큐에 넣습니다.`,
    seen: (d) => `${josa(target(d), "은")} 이미 ${d.label}번 섬으로 표시했으므로 건너뜁니다.`,
    wall: (d) => `${josa(target(d), "은")} 물이므로 건너뜁니다.`,
    finished: (d) =>
      `끝까지 훑었고 방문하지 않은 땅이 없습니다. ${howMany(d.answer)}를 찾았습니다.`,
  },
  presets: {
    1926: {
      title: "그림",
      statement: `${joined("그림")} 그 개수와 가장 큰 것의 크기를 구합니다.`,
      answer: ([count, largest]) =>
        howMany([count]) + (count ? `, 가장 큰 섬은 ${grouped(largest)}칸` : ""),
    },
    2667: {
      title: "단지번호붙이기",
      statement: `정사각형 지도에서 ${joined("단지")} 그 개수를 구하고, 크기를 오름차순으로 나열합니다.`,
    },
    "leetcode-200": {
      title: "섬의 개수",
      statement: "1은 땅, 0은 물이고, 상하좌우로 이어진 땅이 섬 하나입니다. 섬의 개수를 구합니다.",
      answer: howMany,
    },
  },
};

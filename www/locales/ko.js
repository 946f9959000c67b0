import { compact, grouped } from "./format.js";

/** @param {number[]} output */
const mazeAnswer = ([cells]) => (cells < 0 ? "갈 수 없음: −1" : `최단 거리 ${grouped(cells)}칸`);

/** @type {import("./index.js").Strings} */
export const ko = {
  problems: {
    "line-count": {
      title: "숨바꼭질 2",
      answer: ([time, ways]) => `${grouped(time)}초, ${grouped(ways)}가지`,
    },
    "line-zero-one": { title: "숨바꼭질 3", answer: ([time]) => `${grouped(time)}초` },
    "line-path": { title: "숨바꼭질 4", answer: ([time]) => `${grouped(time)}초` },
    stones: {
      title: "돌 그룹",
      answer: ([equal]) => (equal ? "같게 만들 수 있음: 1" : "같게 만들 수 없음: 0"),
    },
    "wall-break": { title: "벽 부수고 이동하기", answer: mazeAnswer },
    "wall-break-k": { title: "벽 부수고 이동하기 2", answer: mazeAnswer },
  },

  picture: "탐색 그림. 방향키로 단계를 옮기고 스페이스 키로 재생합니다.",
  skipToAnswer: "답 바로 보기",
  recording: "기록 중…",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "화면에 맞추기",
  follow: "탐색 따라가기",

  start: "출발",
  goal: "도착",
  breakWall: "벽 부수기",
  allLayers: "모든 층: 첫 도착 기준",
  allLayersShort: "전체",
  wallsBroken: (walls) => `부순 벽 ${grouped(walls)}개`,
  evenShare: (share) => `목표: 그룹마다 ${share}개`,
  unevenShare: (sum) => `합 ${sum}: 3의 배수가 아님`,
  legend: {
    title: "범례",
    unseen: "미방문",
    waiting: "대기 중",
    onStack: "스택에 있음",
    current: "현재",
    visited: "방문 완료",
    returned: "반환됨",
    route: "경로",
    rejected: "건너뜀",
    wall: "벽",
  },
  frontiers: {
    queue: ["큐", "앞", "뒤"],
    deque: ["덱", "앞", "뒤"],
    stack: ["스택", "바닥", "맨 위"],
  },
  empty: "비어 있음",

  play: "재생",
  pause: "일시 정지",
  first: "처음으로",
  back: "이전 단계",
  forward: "다음 단계",
  last: "끝으로",
  stepBy: "이동 단위",
  units: { event: "한 단계씩", visit: "방문마다", level: "레벨마다" },
  speed: "재생 속도(초당 단계 수)",
  perSecond: (speed) => `${compact(speed, "ko")}/초`,
  timeline: "타임라인",
  stepNumber: "단계 번호",
  stepOf: (step, length) => `${grouped(length)}단계 중 ${grouped(step)}단계`,
};

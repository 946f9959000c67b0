import { compact, grouped } from "./format.js";
import { partings } from "./partings-ko.js";
import { story } from "./story-ko.js";

/** @type {[number, string][]} */
const UNITS = [
  [1e4, "만"],
  [1e3, "천"],
];

/** @param {number[]} output */
const mazeAnswer = ([cells]) =>
  cells < 0 ? "갈 수 없음(−1 출력)" : `최단 거리 ${grouped(cells)}칸`;

/** @type {import("./index.js").Strings} */
export const ko = {
  problems: {
    "line-count": {
      title: "숨바꼭질 2",
      statement:
        "수직선의 N에서 출발해 K까지 갑니다. 1초마다 x − 1이나 x + 1로 걷거나 2x로 순간이동할 수 있습니다. 가장 빠른 시간과, 그 시간에 도착하는 방법의 수를 구합니다.",
      idea: "너비 우선 탐색(BFS)은 t초에 닿는 곳을 모두 처리한 뒤에야 t + 1초로 넘어가므로, 처음 도착한 시간이 가장 빠릅니다. 같은 시간에 또 도착하면 다른 방법이므로 방법 수를 더합니다.",
      answer: ([time, ways]) => `${grouped(time)}초, ${grouped(ways)}가지`,
    },
    "line-zero-one": {
      title: "숨바꼭질 3",
      statement:
        "수직선의 N에서 출발해 K까지 갑니다. x − 1이나 x + 1로 걸으면 1초가 걸리고, 2x로 순간이동하면 시간이 들지 않습니다. 가장 빠른 시간을 구합니다.",
      idea: "양쪽으로 넣을 수 있는 큐인 덱을 씁니다. 0초짜리 이동은 앞에, 1초짜리 이동은 뒤에 넣으면 여전히 시간 순서대로 꺼내게 됩니다(0-1 BFS).",
      answer: ([time]) => `${grouped(time)}초`,
    },
    "line-path": {
      title: "숨바꼭질 4",
      statement:
        "수직선의 N에서 출발해 K까지 갑니다. 1초마다 x − 1이나 x + 1로 걷거나 2x로 순간이동할 수 있습니다. 가장 빠른 시간과 그때의 경로 하나를 구합니다.",
      idea: "처음 도착했을 때가 가장 빠르므로 그때 어디서 왔는지 적어 둡니다. K에서부터 이 기록을 따라가면 N이 나오고, 스택에 넣었다 꺼내면 순서가 바로잡힙니다.",
      answer: ([time]) => `${grouped(time)}초`,
    },
    stones: {
      title: "돌 그룹",
      statement:
        "돌이 세 그룹으로 나뉘어 있습니다. 크기가 다른 두 그룹을 골라, 큰 쪽의 돌을 가져와 작은 쪽을 두 배로 만들 수 있습니다. 세 그룹을 모두 같게 만들 수 있을까요?",
      idea: "합이 변하지 않으므로 두 그룹만 알면 나머지도 정해지고, 상태 수가 적어 완전 탐색이 가능합니다. 깊이 우선 탐색(DFS)은 한 갈래를 끝까지 따라가되 같은 상태에 두 번 들어가지 않습니다.",
      answer: ([equal]) => (equal ? "가능(1 출력)" : "불가능(0 출력)"),
    },
    "wall-break": {
      title: "벽 부수고 이동하기",
      statement:
        "미로의 출발 칸에서 도착 칸까지 상하좌우로 한 칸씩 움직입니다. 가는 길에 벽을 하나 부술 수 있습니다. 최단 경로가 지나는 칸 수를 양 끝을 포함해 구합니다.",
      idea: "같은 칸이라도 벽을 이미 부쉈는지에 따라 앞으로 갈 수 있는 길이 다릅니다. 그래서 상태는 (행, 열, 부순 벽 수)이고, 두 층으로 된 미로를 가까운 상태부터 탐색합니다.",
      answer: mazeAnswer,
    },
    "wall-break-k": {
      title: "벽 부수고 이동하기 2",
      statement:
        "미로의 출발 칸에서 도착 칸까지 상하좌우로 한 칸씩 움직입니다. 가는 길에 벽을 K개까지 부술 수 있습니다. 최단 경로가 지나는 칸 수를 양 끝을 포함해 구합니다.",
      idea: "상태는 (행, 열, 부순 벽 수)이므로 미로가 K + 1개 층이 되고, 벽을 부수면 다음 층으로 넘어갑니다. 모든 층을 한꺼번에, 가까운 상태부터 탐색합니다.",
      answer: mazeAnswer,
    },
    "grid-zero-one": {
      title: "알고스팟",
      statement:
        "미로의 출발 칸에서 도착 칸까지 상하좌우로 한 칸씩 움직입니다. 벽은 얼마든지 부술 수 있습니다. 부숴야 하는 벽의 최소 개수를 구합니다.",
      idea: "벽에만 비용이 들므로 층을 나눌 필요가 없습니다. 빈칸은 덱의 앞에, 벽은 뒤에 넣으면 부순 벽이 적은 칸부터 꺼내게 됩니다(0-1 BFS).",
      answer: ([walls]) => `부술 벽 ${grouped(walls)}개`,
      measure: "부순 벽 수",
      reading:
        "칸 안의 수는 그 칸까지 오면서 부순 벽의 최소 개수입니다. 상태는 (행, 열)로 적습니다. S는 출발 칸, E는 도착 칸입니다.",
      stateForm: "(행, 열) · 부순 벽 수",
    },
  },
  views: {
    line: {
      measure: "시간",
      reading:
        "칸은 위치이고 그 밑은 코드의 배열입니다. 아래 그림은 탐색 트리로, 시간마다 한 줄씩이며 선은 어디서 왔는지를 나타냅니다. 가는 막대는 수직선 전체이고 테두리가 지금 보는 부분입니다.",
      stateForm: "",
    },
    stones: {
      measure: "깊이",
      reading:
        "삼각형은 돌을 나누는 모든 경우이고, 꼭짓점에 가까울수록 그 그룹이 큽니다. 한가운데가 목표이고 선은 최근의 호출입니다.",
      stateForm: "",
    },
    grid: {
      measure: "거리",
      reading:
        "판은 모두 같은 미로이고 부순 벽의 수만 다릅니다. 상태는 (행, 열, 부순 벽 수)로 적고, 칸 안의 수는 거리입니다. S는 출발 칸, E는 도착 칸입니다.",
      stateForm: "(행, 열, 부순 벽 수)",
    },
  },

  story,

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
    returned: "탐색 끝남",
    route: "경로",
    rejected: "건너뜀",
    wall: "벽",
  },
  frontiers: {
    queue: ["큐", "앞", "뒤"],
    deque: ["덱", "앞", "뒤"],
    stack: ["스택", "바닥", "맨 위"],
    lifo: ["스택", "바닥", "맨 위"],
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
  perSecond: (speed) => `초당 ${compact(speed, UNITS)}`,
  timeline: "타임라인",
  stepNumber: "단계 번호",
  stepOf: (step, length) => `${grouped(length)}단계 중 ${grouped(step)}단계`,
  timelineHint: "타임라인의 색칠한 그래프는 큐의 크기, 눈금은 레벨입니다.",
  totals: (visits, skips) => `방문 ${grouped(visits)} · 건너뜀 ${grouped(skips)}`,
  playingFast: "빠르게 재생하는 중입니다. 멈추면 설명이 나옵니다.",

  tabs: { about: "문제", why: "왜?", moments: "이동", code: "코드", arrays: "배열" },
  keyIdea: "핵심 아이디어.",
  codeLanguage: "프로그래밍 언어",
  listing: "탐색 코드",
  copyProgram: "전체 코드 복사",
  copied: "복사했습니다",
  copyFailed: "복사하지 못했습니다",
  runToLine: "이 줄이 다음에 실행될 때로 이동",
  neverRuns: "이 입력에서는 그 줄에 걸리는 일이 없습니다.",
  switchedOff: "꺼짐",
  routeNotInProgram: "경로는 그림으로만 보여 주며 코드에는 없습니다.",
  endsMoved:
    "출발·도착 칸을 옮긴 미로라 채점 형식과 다릅니다. 이 코드는 왼쪽 위에서 오른쪽 아래로 갑니다.",
  status: "상태",

  landmarks: {
    count: "방법 수 갱신",
    break: "벽 부수기",
    goal: "도착점 도달",
    visit: "방문",
    push: "큐에 넣기",
    skip: "건너뛴 이동",
  },
  previousOf: (kind) => `${kind}: 이전`,
  nextOf: (kind) => `${kind}: 다음`,

  selectHint:
    "그림에서 아무 칸이나 누르거나 Shift와 방향키를 함께 누르면, 왜 그 값이 되었는지 볼 수 있습니다.",
  deselect: "선택 해제",
  step: (step) => `${grouped(step)}단계`,
  history: (kind, from, measure, old, value) =>
    ({
      enqueue: `${from ? `${from}에서 이동해 옴` : "출발점"}, ${measure} ${value}`,
      count: `${from}에서도 도착, 방법 수 ${old} → ${value}`,
      relax: `${from}에서 더 빨리 도착, ${measure} ${old} → ${value}`,
      visit: "꺼내서 방문",
    })[kind] ?? "호출이 끝남",
  changesLater: "다음으로 바뀌는 때",
  reachedLater: "이때 처음 도착(아직은 미방문)",
  neverReached: "탐색이 끝날 때까지 닿지 않습니다.",
  notReachedYet: "아직 닿지 않았습니다.",
  countSum: "방법 수",
  inEveryLayer: "이 칸의 층별 거리",
  routeHere: "여기까지의 경로",
  routesHere: (routes) => `여기까지의 경로 ${grouped(routes)}가지`,
  moreRoutes: (routes) => `더 보기(${grouped(routes)}가지 남음)`,
  statesLeftOut: (states) => ` ${grouped(states)}개 생략 `,

  variants: {
    "no-recount": "같은 시간의 재도착을 무시",
    "count-plus-one": "방법 수에 1만 더함",
    "never-past-target": "K 너머로 가지 않음",
    "first-visit-final": "첫 방문으로 시간을 확정",
    "seen-per-pile": "그룹마다 따로 방문 체크",
    "visited-2d": "2차원 방문 배열",
    "stack-for-queue": "큐 대신 스택",
    "goal-after-move": "출발 칸을 검사하지 않음",
    "mark-on-dequeue": "꺼낼 때 방문 표시",
    "walk-first": "걷기 먼저, 시간 갱신",
    "queue-for-deque": "덱 대신 보통 큐",
    "fewest-breaks": "칸마다 최소 부순 수만 기록",
    "breadth-first": "너비 우선 탐색",
  },
  rightSearch: "올바른 탐색",
  usualSearch: "원래 탐색",
  stopped: "답 없이 중단",
  partings,
  goToMoment: "갈라지는 순간 보기",
  harmless: "이 입력에서는 실수가 답에 영향을 주지 않습니다.",
  workSoFar: (visits, pushes) => `방문 ${grouped(visits)} · 넣음 ${grouped(pushes)}`,
  work: (changed, usual) =>
    `넣은 상태가 원래 ${grouped(usual)}개, 바꾸면 ${grouped(changed)}개입니다.`,
  blewUp: (changed, usual) =>
    `${grouped(usual)}개면 충분한데 ${grouped(changed)}개를 넣다가 중단했습니다.`,
  diffKey: (name) => `− 올바른 코드   + ${name}`,

  close: "닫기",
  help: "도움말과 단축키",
  readingTitle: "그림 보는 법",
  shortcutsTitle: "단축키",
  shortcuts: [
    ["Space", "재생, 일시 정지"],
    ["← →", "이전, 다음 단계"],
    ["↑ ↓", "이전, 다음 방문"],
    ["Home End", "처음, 끝으로"],
    ["L C B G", "다음 레벨, 방법 수 갱신, 벽 부수기, 도착점에 닿는 때로(Shift와 함께 누르면 이전)"],
    ["S", "현재 상태 선택"],
    ["Shift + ← ↑ → ↓", "선택 옮기기"],
    ["[ ]", "선택을 다른 층으로 옮기기"],
    ["Esc", "선택 해제"],
    ["+ − 0", "확대, 축소, 화면에 맞추기(Ctrl과 휠로도 확대)"],
    ["F", "탐색 따라가기"],
    ["?", "이 도움말"],
  ],
};

import { compact, grouped } from "./format.js";
import { recorded } from "./recorded-ko.js";
import { story } from "./story-ko.js";

/** @type {[number, string][]} */
const UNITS = [
  [1e4, "만"],
  [1e3, "천"],
];

/** @type {typeof import("./en.js").en} */
export const ko = {
  spaces: {
    line: {
      measure: "시간",
      reading:
        "칸은 위치이고 그 밑은 코드의 배열입니다. 아래 그림은 탐색 트리로, 시간마다 한 줄씩이며 선은 어디서 왔는지를 나타냅니다. 수직선이 끊긴 곳 너머에는 먼 위치들을 압축해서 그립니다. 겹선은 비용이 0인 이동입니다.",
      stateForm: "",
    },
    stones: {
      measure: "깊이",
      reading:
        "삼각형은 돌을 나누는 모든 경우이고, 꼭짓점에 가까울수록 그 그룹이 큽니다. S가 출발, 한가운데의 G가 목표이고 선은 최근의 호출입니다.",
      stateForm: "",
    },
    graph: {
      measure: "거리",
      reading:
        "굵은 간선은 탐색 트리이고, 정점에 붙은 숫자는 거리(깊이 우선 탐색에서는 깊이)입니다. 표에는 정점마다 부모와 이웃이 나오고, 지금 살펴보는 이웃이 표시됩니다. 큰 그래프는 레벨마다 칸을 이어 붙인 띠로 그립니다.",
      stateForm: "",
      treeKey: "굵은 간선: 탐색 트리",
    },
    grid: {
      measure: "거리",
      reading:
        "판은 모두 같은 미로이고 부순 벽의 수만 다릅니다. 상태는 (행, 열, 부순 벽 수)로 적고, 칸 안의 수는 거리입니다. S는 출발 칸, E는 도착 칸입니다.",
      stateForm: "(행, 열, 부순 벽 수)",
    },
  },

  story,
  recorded,

  picture: "탐색 그림. 방향키로 단계를 옮기고 스페이스 키로 재생합니다.",
  skipToAnswer: "답 바로 보기",
  recording: "기록 중…",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "화면에 맞추기",
  reset: "원래대로",
  editKeys: {
    begin: "Enter를 누르면 키보드로 편집합니다.",
    lift: "Enter로 집기, ",
    drop: "Enter로 놓기, ",
    paint: "Enter로 칸 바꾸기, ",
    move: "방향키로 이동, Esc로 끝내기",
  },
  follow: "탐색 따라가기",

  start: "출발",
  goal: "도착",
  direction(down, right) {
    const [along, across] = [down > 0 ? "아래" : "위", right > 0 ? "오른쪽" : "왼쪽"];
    const far = [
      down && `${along}로 ${Math.abs(down)}칸`,
      right && `${across}으로 ${Math.abs(right)}칸`,
    ];
    if (Math.abs(down) > 1 || Math.abs(right) > 1) return `${far.filter(Boolean).join(", ")} 간`;
    if (right) return down ? `${across} ${along}` : across;
    return down ? `${along}쪽` : "제자리";
  },
  graph: {
    levels: "레벨별로",
    distance: "거리",
    briefDistance: "거리",
    depth: "깊이",
    component: "요소",
    parent: "부모",
    neighbours: "이웃",
    briefNeighbours: "이웃",
    bands: (measure) => `정점마다 한 칸씩, ${measure} 순서로`,
  },
  breakWall: "벽 부수기",
  atEachCell: (measure) => `각 칸의 ${measure}`,
  allLayers: "모든 층: 첫 도착 기준",
  allLayersShort: "전체",
  wallsBroken: (walls) => `부순 벽 ${grouped(walls)}개`,
  cost: (cost) => `비용 ${cost}`,
  compact: (number) => compact(number, UNITS),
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
    costly: "벽: 비용 1",
    land: "미방문 땅",
    water: "물",
    scan: "훑은 곳",
    farthest: "가장 먼 칸",
    runner: "사람",
    fire: "불",
  },
  frontiers: {
    queue: ["큐", "앞", "뒤"],
    deque: ["덱", "앞", "뒤"],
    stack: ["스택", "바닥", "맨 위"],
    calls: ["스택", "바닥", "맨 위"],
  },
  empty: "비어 있음",
  fold: {
    open: "모두 보기",
    first: "첫 쪽",
    previous: "이전 쪽",
    next: "다음 쪽",
    last: "마지막 쪽",
    range: (first, last, all) => `${grouped(all)}개 중 ${grouped(first)}–${grouped(last)}`,
  },

  play: "재생",
  pause: "일시 정지",
  first: "처음으로",
  back: "이전 단계",
  forward: "다음 단계",
  last: "끝으로",
  stepBy: "이동 단위",
  units: { event: "한 단계씩", visit: "방문마다", level: "레벨마다" },
  speed: "재생 속도(초당 단계 수)",
  gatheringPace: "점점 빠르게",
  evenPace: "일정한 속도",
  perSecond: (speed) => `초당 ${compact(speed, UNITS)}`,
  moreControls: "조작 더 보기",
  timeline: "타임라인",
  plotName: "대기 중인 상태 수",
  stepNumber: "단계 번호",
  stepOf: (step, length) => `${grouped(length)}단계 중 ${grouped(step)}단계`,
  timelineHint: "타임라인의 눈금은 레벨입니다.",
  totals: (visits, skips) => `방문 ${grouped(visits)} · 건너뜀 ${grouped(skips)}`,
  playingVisits: "이제 방문 단위로 넘어갑니다. 멈추면 설명이 나옵니다.",
  playingLevels: (measure, value) => `한 레벨씩 넘어갑니다. 현재 ${measure}: ${grouped(value)}`,
  playingFast: "빠르게 재생하는 중입니다. 멈추면 설명이 나옵니다.",

  tabs: { about: "문제", why: "왜?", moments: "이동", code: "코드", arrays: "배열" },
  pressPlay: "재생하거나 → 키를 눌러 보세요.",
  keyIdea: "핵심 아이디어.",
  depthIdea:
    "깊이 우선 탐색은 가장 최근에 찾은 곳에서 이어 가고, 돌아갈 길은 스택에 쌓아 둡니다. 닿을 수 있는 곳은 너비 우선 탐색과 같지만, 최단 경로로 간다는 보장은 없습니다.",
  codeLanguage: "프로그래밍 언어",
  listing: "탐색 코드",
  copyProgram: "전체 코드 복사",
  copyInput: "입력도 복사",
  inputForm: "이 코드는 정해진 형식의 입력만 읽으므로, 직접 쓴 입력과 형식이 다를 수 있습니다.",
  printsAnswer: "이 문제의 형식에 맞게 답을 출력한다.",
  noProgram: (title) =>
    `‘${title}’의 탐색 코드입니다. 이 문제는 입출력 형식이 달라 복사할 전체 코드는 없습니다.`,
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
    start: "새 탐색 시작",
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
  wholeRoute: "전체 경로",
  routeOf: (moves) => `${grouped(moves)}번 이동하는 경로`,
  copyRoute: "경로 복사",
  copyOutput: "출력 복사",
  routeHere: "여기까지의 경로",
  routesHere: (routes) => `여기까지의 경로 ${grouped(routes)}가지`,
  moreRoutes: (routes) => `더 보기(${grouped(routes)}가지 남음)`,
  statesLeftOut: (states) => ` ${grouped(states)}개 생략 `,

  atTheEnd: "최종 결과: ",
  rightSearch: "올바른 탐색",
  usualSearch: "원래 탐색",
  breadthFirst: "너비 우선 탐색",
  sameReach: "방문하는 순서는 달라도 닿는 곳은 같습니다.",
  twoRoutes: (broad, deep) =>
    broad === deep
      ? "이 입력에서는 마침 두 경로의 길이가 같습니다."
      : `둘 다 경로를 찾지만, 너비 우선 쪽이 ${grouped(deep - broad)}번 덜 움직입니다.`,
  stopped: "답 없이 중단",
  goToMoment: "갈라지는 순간 보기",
  harmless: "이 입력에서는 실수가 답에 영향을 주지 않습니다.",
  workSoFar: (visits, pushes) => `방문 ${grouped(visits)} · 넣음 ${grouped(pushes)}`,
  work: (changed, usual) =>
    `넣은 상태가 원래 ${grouped(usual)}개, 바꾸면 ${grouped(changed)}개입니다.`,
  blewUp: (changed, usual) =>
    `${grouped(usual)}개면 충분한데 ${grouped(changed)}개를 넣다가 중단했습니다.`,
  theFix: "고친 코드",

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
    ["V", "그래프를 레벨별로 배치하거나 되돌리기"],
    ["?", "이 도움말"],
  ],
};

import { josa } from "./particles.js";

/** @type {typeof import("./options-en.js").en} */
export const ko = {
  options: {
    title: "옵션",
    names: {
      moves: "이동",
      start: "출발",
      goal: "도착",
      directed: "방향 그래프",
      order: "이웃 순서",
      format: "입력 형식",
      legend: "범례",
    },
    orders: { input: "입력한 대로", sorted: "오름차순" },
    formats: {
      auto: "자동으로 판단",
      edges: "간선 목록",
      adjacency: "인접 리스트",
      matrix: "인접 행렬",
    },
    ownMoves: "직접 입력",
    directedByText: "입력 자체가 방향 그래프입니다.",
    example: (value) => `예: ${value}`,
    clear: "지우기",
    readAs: (format) => `${josa(format, "으로")} 읽기`,
    spaces: {
      line: {
        moves: "-1 +1 *2",
        movesHint: "살펴볼 순서대로 적습니다. 예: -1 +1 *2, *10+1, /3",
      },
      grid: {
        start: "행,열",
        goal: "행,열",
        moves: "1,0 0,1",
        movesHint: "행과 열의 변화량을 살펴볼 순서대로 적습니다. 예: 1,0 0,1 -1,-1",
        moveSets: { 4: "상하좌우 4방향", 8: "대각선 포함 8방향", knight: "나이트의 이동" },
      },
      graph: { start: "첫 정점", goal: "없음" },
    },
  },

  symbols: {
    title: "기호의 뜻",
    space: "공백",
    meanings: {
      wall: "벽",
      open: "빈칸",
      start: "출발",
      goal: "도착",
      source: "시작점",
      runner: "사람",
      fire: "불",
      land: "땅",
      water: "물",
    },
    use: "이대로 읽기",
    invertDigits: "1을 빈칸, 0을 벽으로 읽기",
    using: (legend) => `적용 중인 범례: “${legend}”`,
    drop: "범례 지우기",
  },

  depth: {
    button: "DFS와 나란히",
    hint: "너비 우선 탐색 옆에 깊이 우선 탐색을 나란히 보여 줍니다",
    places: { line: "수직선", grid: "미로", graph: "그래프" },
    both: (place) => `${place}의 너비 우선과 깊이 우선 탐색`,
    alone: (place) => `${place}의 깊이 우선 탐색`,
    comparing: "같은 입력을 두 탐색이 한 곳씩 나란히 방문합니다.",
    onlyBreadth: "너비 우선만 보기",
    onlyDepth: "깊이 우선만 보기",
  },
};

/** @type {import("../types.js").SiteWords} */
export const words = {
  keywords: "길 찾기, 격자, 최단 거리",
  form: "빈칸은 ., 벽은 #, 출발 칸은 S, 도착 칸은 E로 그린 미로",
  rules:
    "출발 칸을 거리 0으로 큐에 넣고, 정해진 순서대로 이동을 살펴봅니다. 방문 표시는 큐에 넣을 때 합니다.",
  variants: {
    "depth-first": {
      explanation:
        "한 길을 끝까지 가 본 뒤에 다른 길로 갑니다. 닿는 곳은 같지만, 찾은 경로가 최단이라는 보장은 없습니다.",
    },
    "stack-for-queue": {
      explanation:
        "나중에 넣은 것부터 꺼내면 멀리 돌아서 먼저 도착할 수 있습니다. 거리를 묻는 문제에서만 답이 달라집니다.",
    },
    "mark-on-dequeue": {
      explanation: "꺼내기 전까지 같은 곳이 계속 큐에 들어가서, 시간 초과나 메모리 초과가 납니다.",
    },
  },
  presets: {
    2178: { form: "N M, 다음 N줄에 숫자 M개씩(1이 빈칸)" },
    7562: {
      form: "테스트 케이스 수, 이어서 케이스마다 판의 크기, 출발 칸의 행과 열, 도착 칸의 행과 열",
    },
    "leetcode-1091": { form: "0이 빈칸인 2차원 배열: [[0,1],[1,0]]" },
    "programmers-1844": { form: "1이 빈칸인 2차원 배열: [[1,0],[1,1]]" },
  },
};

// PLACEHOLDER
/** @type {import("../types.js").SiteWords} */
export const words = {
  form: "",
  rules: "",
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
};

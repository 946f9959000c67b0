import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";
import { ordersIn } from "./orders.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "그래프에서의 거리",
  statement:
    "그래프는 정점들을 간선으로 이은 것입니다. 정점마다 거리(시작 정점에서 지나야 하는 간선의 최소 개수)와 부모(그 정점에 처음 닿기 직전의 정점)를 구합니다.",
  idea: "큐에는 정점이 거리 순서로 들어가므로, 한 레벨을 다 끝낸 뒤에야 다음 레벨로 넘어갑니다. 부모로 가는 간선을 모으면 최단 경로 트리가 됩니다.",
  answer: ([edges], d) => {
    if (!d.seeksGoal) return `정점 ${grouped(d.limit)}개 중 ${grouped(d.found)}개 도달`;
    return edges < 0 ? "경로 없음" : `간선 ${grouped(edges)}개인 경로`;
  },
  presets: {
    1260: {
      title: "DFS와 BFS의 방문 순서",
      statement:
        "깊이 우선 탐색이 정점을 방문하는 순서와 너비 우선 탐색이 방문하는 순서를 차례로 구합니다. 이웃이 여럿이면 번호가 작은 것부터 살펴봅니다.",
      idea: "먼저 인접 리스트를 정렬합니다. 두 탐색의 차이는 가장 최근에 만난 정점에서 이어 가느냐, 가장 오래 기다린 정점에서 이어 가느냐뿐입니다.",
      answer: (_, d) => {
        const [deep, broad] = ordersIn(d.output);
        return `DFS ${deep} · BFS ${broad}`;
      },
    },
    2606: {
      title: "바이러스가 퍼지는 범위",
      statement:
        "컴퓨터들이 케이블로 이어져 있고, 1번 컴퓨터의 바이러스는 케이블을 따라 퍼집니다. 1번 말고 몇 대가 감염되는지 구합니다.",
      idea: "이어져 있는지만 중요하므로 어떤 탐색이든 됩니다. 닿은 정점을 세고 시작 정점만 뺍니다.",
      answer: ([others]) => `${grouped(others)}대 감염`,
      story: {
        intro: (d) => `${d.start}번에서 컴퓨터 몇 대에 닿을 수 있을까요?`,
        finished: (d) =>
          `더 살펴볼 곳이 없습니다. ${josa(`${d.start}번`, "을")} 빼고 ${grouped(d.answer[0])}대가 감염되었습니다.`,
      },
    },
  },
};

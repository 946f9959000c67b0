/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "컴포넌트 그룹 네트워크",
  form: "한 줄에 간선 하나: a b\n또는 정점마다 이웃 목록: a: b c",
  rules:
    "정점을 차례로 훑다가 방문하지 않은 정점을 만나면, 새 요소로 삼아 큐에 넣습니다. 이웃은 적힌 순서대로 살펴봅니다. 큐가 비면 이어서 훑습니다.",
  presets: { 11724: { form: "N M\n간선의 양 끝을 적은 M개의 줄" } },
};

import { josa } from "../../www/locales/particles.js";
import { ending, target } from "../../www/locales/story-ko.js";

/** @import { Sentence, VariantWords } from "../types.js" */

/** @type {Sentence} */
const atDistance = (d) => (d.sweeps ? "" : `(거리 ${d.value})`);
/** @type {Sentence} */
const source = (d) =>
  d.sweeps
    ? `차례로 훑다가 아직 방문하지 않은 ${josa(d.state, "을")} 만나 새 탐색을 시작합니다.`
    : `${d.state}에서 탐색을 시작합니다.`;
/** @type {Sentence} */
const seen = (d) => `${target(d)}에는 이미 방문 표시가 있으므로 건너뜁니다.`;
/** @type {Sentence} */
const stacked = (d) =>
  `${josa(target(d), "은")} 처음이므로, 방문 표시를 하고 스택에 쌓습니다${atDistance(d)}.`;
/** @type {Sentence} */
const unmarked = (d) =>
  `${josa(target(d), "은")} 아직 꺼낸 적이 없으므로, 이미 큐에 있더라도 또 넣습니다.`;
/** @type {Sentence} */
const someRoute = (d) =>
  `이 탐색은 ${d.value}번 이동하는 경로를 찾았습니다${d.route && `(${d.route})`}. 더 짧은 경로가 있을 수도 있습니다.`;

/** @type {Record<string, VariantWords>} */
export const variants = {
  "depth-first": {
    name: "깊이 우선 탐색",
    story: {
      intro: () => "깊이 우선 탐색은 갈 수 있는 데까지 가고, 막혔을 때만 되돌아옵니다.",
      start: (d) => `${source(d)} 방문 표시를 하고 호출을 스택에 쌓습니다.`,
      visit: (d) =>
        `${josa(target(d), "은")} 처음이므로, 방문 표시를 하고 곧바로 깊이 ${josa(d.value, "으로")} 들어갑니다.`,
      goal: (d) => `${josa(target(d), "이")} ${d.value}번 이동해 닿은 도착점${ending(d)}`,
      seen,
      backtrack: (d) =>
        `${d.state}에서는 더 갈 곳이 없으므로 ${d.from ? `${josa(d.from, "으로")} 돌아갑니다` : "호출을 끝냅니다"}.`,
      found: someRoute,
      notFound: () => "모든 호출이 끝나도록 도착점을 만나지 못했으므로 경로가 없습니다.",
    },
  },
  "stack-for-queue": {
    name: "큐 대신 스택",
    parting: (d) =>
      `올바른 탐색은 ${d.state}에 거리 ${josa(d.right, "으로")} 도착하지만, 나중에 넣은 것부터 꺼내는 탐색은 ${d.reached ? `멀리 돌아 ${josa(d.wrong, "으로")} 도착합니다` : "그곳에 가 보지 않습니다"}.`,
    story: {
      start: (d) => `${source(d)} 방문 표시를 하고 스택에 넣습니다.`,
      visit: (d) => `가장 나중에 넣은 ${josa(d.state, "을")} 더 오래 기다린 것보다 먼저 꺼냅니다.`,
      enqueue: stacked,
      arrive: stacked,
      goal: (d) =>
        `도착점 ${josa(d.state, "을")} 꺼냈으므로, 이 탐색이 확정하는 거리는 ${d.value}${ending(d)}`,
      seen,
      found: someRoute,
      notFound: () => "스택이 빌 때까지 도착점에 닿지 못했으므로 경로가 없습니다.",
    },
  },
  "mark-on-dequeue": {
    name: "꺼낼 때 방문 표시",
    story: {
      start: (d) => `${source(d)} 큐에 넣지만 방문 표시는 아직 하지 않습니다.`,
      visit: (d) =>
        `큐에서 ${josa(d.state, "을")} 꺼내고${atDistance(d)}, 이제야 방문 표시를 합니다.`,
      enqueue: unmarked,
      arrive: unmarked,
      seen,
      stopped: () => "같은 상태가 큐에 너무 많이 쌓여, 답을 내지 못한 채 여기서 중단합니다.",
    },
  },
};

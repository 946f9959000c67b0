import { grouped } from "../../www/locales/format.js";
import { josa } from "../../www/locales/particles.js";

/** @import { ProblemWords } from "../types.js" */

/** @type {ProblemWords} */
export const words = {
  title: "숨바꼭질 4",
  statement:
    "수직선의 N에서 출발해 K까지 갑니다. 1초마다 x − 1이나 x + 1로 걷거나 2x로 순간이동할 수 있습니다. 가장 빠른 시간과 그때의 경로 하나를 구합니다.",
  idea: "처음 도착했을 때가 가장 빠르므로 그때 어디서 왔는지 적어 둡니다. K에서부터 이 기록을 따라가면 N이 나오고, 스택에 넣었다 꺼내면 순서가 바로잡힙니다.",
  answer: ([time]) => `${grouped(time)}초`,
  story: {
    enqueue: (d) =>
      `${josa(d.sum, "은")} 처음 도착한 곳이므로, ${d.value}초에 ${d.from}에서 왔다고 적고 큐에 넣습니다.`,
    pathStart: (d) => `역추적을 시작하면서 도착점 ${josa(d.state, "을")} 스택에 넣습니다.`,
    path: (d) =>
      `${josa(`prev[${d.from}]`, "은")} ${d.state}이므로 ${josa(d.state, "을")} 스택에 넣습니다.`,
    found: (d) =>
      `스택을 위에서부터 꺼내면 ${d.value}초 걸리는 경로${d.route ? ` ${josa(d.route, "이")}` : "가"} 나옵니다.`,
  },
};

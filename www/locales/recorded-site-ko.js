import { josa } from "./particles.js";

/** @type {typeof import("./recorded-site-en.js").recordedRun} */
export const recordedRun = {
  readAs: (roles, base) =>
    `큐의 원소를 ${josa(roles.length > 1 ? `(${roles.join(", ")})` : roles[0], "으로")} 읽었습니다.${base === null ? "" : ` 번호는 ${base}부터 셉니다.`}` +
    (base ? " 그림에서는 0부터 셉니다." : "") +
    (roles.includes("거리") ? "" : " 거리는 이동을 보고 계산했습니다."),
  roles: {
    row: "행",
    column: "열",
    cell: "칸 번호",
    used: "부순 벽 수",
    before: "직전까지 부순 벽 수",
    left: "남은 부수기 횟수",
    position: "위치",
    pile: "돌 개수",
    vertex: "정점",
    distance: "거리",
    nothing: "무시",
  },
  asGraph: "내 프로그램의 큐에 들어간 상태들입니다. 위의 입력은 상태에 번호를 붙인 것일 뿐입니다.",
  endedAt: (line, hasCrashed) =>
    `${line}번째 줄에서 ${hasCrashed ? "에러가 났습니다" : "실행을 끝냈습니다"}.`,
  change: "바꾸기",
  close: "기록 닫기",
  title: "각 수의 의미",
  firstItems:
    "세로 한 줄이 프로그램이 큐에서 꺼낸 원소 하나입니다. 가로 줄마다 무엇을 뜻하는지 고르세요.",
  number: (place) => `${place}번째 수`,
  countsFrom: "프로그램의 시작 번호",
  noState: (roles) => `이렇게는 상태를 정할 수 없습니다. 예: ${roles}`,
  apply: "이렇게 읽기",
  withSource: "기록한 프로그램의 소스 코드가 함께 들어갑니다. 빼려면 ‘코드’를 끄세요.",
  withoutSource: "기록한 프로그램의 소스 코드는 들어가지 않습니다. 넣으려면 ‘코드’를 켜세요.",
  unlinked: "실행 기록이 너무 길어 이 링크에 담기지 않았습니다. 보낸 사람에게 파일로 받으세요.",
  tooLong: "기록이 너무 길어 링크에 담을 수 없습니다. 파일로 보내거나 앞부분만 담으세요.",
  shorten: "들어가는 데까지만 담기",
};

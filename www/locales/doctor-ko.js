import { grouped } from "./format.js";

/** @type {typeof import("./doctor-en.js").en} */
export const ko = {
  ways: { program: "내 코드 검사하기", output: "출력만 있어요" },
  generalProblems: "일반 문제",
  unknownProblem: "bfscope에 없는 문제",
  knownMistakes: "자주 하는 실수와 직접 돌려 볼 테스트",

  yourProgram: "내 코드",
  pasteProgram: "제출할 코드를 그대로 붙여 넣으세요.",
  noEditor: "편집기를 내려받지 못해 일반 입력창을 씁니다.",
  programKeys: "Esc로 편집창에서 나갑니다.",
  programLanguage: "코드의 언어",
  languages: {
    python: "Python",
    java: "Java",
    cpp: "C++",
    javascript: "JavaScript",
    other: "다른 언어",
  },
  programUnsaved: "브라우저에 코드를 저장하지 못했습니다. 탭을 닫으면 사라집니다.",
  notProgramFile: "비어 있거나 텍스트가 아닌 파일입니다. 소스 파일을 골라 주세요.",
  earlierProgram: "이전 코드로 바꾸기",
  pasteFirst: "먼저 코드를 붙여 넣으세요.",
  check: "검사하기",
  howItChecks: [
    "아주 작은 입력부터 여러 테스트로 코드를 실행합니다.",
    "틀리는 입력을 찾으면 최대한 작게 줄입니다.",
    "그 입력에서 내 탐색과 올바른 탐색을 나란히 봅니다.",
  ],
  staysHere: (megabytes) =>
    `코드는 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다. 처음 한 번 Python(최대 ${megabytes} MB)을 내려받습니다.`,
  stop: "중지",
  checkStopped: "중지했습니다.",
  fetchingPython: "Python을 내려받는 중(처음 한 번만)…",
  startingPython: "Python을 시작하는 중…",
  tryingSample: "예제를 실행하는 중…",
  testing: (tests) => `지금까지 테스트 ${grouped(tests)}개 통과…`,
  testingLarge: (tests) =>
    `테스트 ${grouped(tests)}개에서 틀린 곳이 없습니다. 이제 가장 큰 입력이라 조금 더 걸립니다…`,
  shrinking: (tests) => `틀리는 입력을 찾아 더 작게 줄이는 중(${grouped(tests)}번 실행)…`,
  passed: (tests) => `✓ 테스트 ${grouped(tests)}개에서 틀린 곳을 찾지 못했습니다`,
  noProof: "맞는 코드라는 증명은 아닙니다. 시험하지 않은 입력에서는 틀릴 수 있습니다.",
  passedSoFar: (tests) =>
    `그때까지 테스트 ${grouped(tests)}개에서는 틀린 곳이 없었습니다. 맞는 코드라는 증명은 아닙니다.`,
  slowTitle: "가장 큰 입력은 여기서 다 검사하지 못했습니다",
  slow: (header, seconds) =>
    `첫 줄이 “${header}”인 입력을 제한 시간 ${seconds}초와 페이지의 메모리 안에서 끝내지 못했습니다. 오답은 아닙니다. 브라우저의 Python은 몇 배 느려서 실제 채점에서는 통과할 수도 있습니다.`,
  failed: {
    wrong: "✕ 틀린 답을 출력합니다",
    crash: "✕ 런타임 에러가 납니다",
    timeout: "✕ 너무 오래 걸리거나 끝나지 않습니다",
    extraOutput: "✕ 답은 맞지만 다른 것도 함께 출력합니다",
  },
  cannotRun: "✕ 실행할 수 없는 코드입니다",
  stoppedShrinking: "검사를 중지했으므로 더 작은 반례가 있을 수 있습니다.",
  failingInput: "가장 작은 반례",
  yourOutput: "내 출력",
  rightOutputTitle: "올바른 출력",
  nothing: "출력 없음",
  copyCase: "입력 복사",
  error: "오류",
  errorAt: (line) => `${line}번째 줄의 오류`,
  missingFile: (name) =>
    `“${name}” 파일을 열고 있는데, 이 파일은 채점 서버에도 없습니다. 그 줄을 지우고 표준 입력에서 읽으세요.`,
  missingModule: (name) =>
    `“${name}” 모듈을 불러오고 있는데, 이 페이지에는 Python 표준 라이브러리만 있습니다.`,
  tooDeep:
    "재귀가 브라우저의 한계보다 깊습니다. 코드의 잘못은 아닐 수 있지만 이 페이지에서는 검사할 수 없습니다.",
  floods: "출력이 끝없이 이어져서 실행을 끝냈습니다.",
  endedAt: (seconds, line) =>
    `${seconds}초가 지나 ${line ? `${line}번째 줄에서 ` : ""}실행을 끝냈습니다.`,
  endedSooner: (seconds) =>
    `다른 입력에서 이미 ${seconds}초를 넘겼기 때문에, 이 입력에서는 더 짧게 기다렸습니다.`,
  removeExtra:
    "디버깅용 출력, input()의 안내 문구, 한 번 더 출력되는 답을 지우세요. 채점할 때는 그것도 답으로 읽습니다.",
  namedSince: "실행한 모든 테스트에서 내 코드의 출력이 이 실수의 출력과 같았습니다.",
  programChanged: "이 검사 뒤에 코드가 바뀌었습니다.",
  checkedInstead: (checked, open) =>
    `“${open}” 예제에서는 에러가 나고 “${checked}” 예제는 맞혀서, 이 문제로 바꿔 검사했습니다.`,
  crashesOnSample: (title) =>
    `“${title}” 예제에서도 에러가 납니다. 다른 문제의 코드라면 위에서 문제를 바꿔 주세요.`,
  suitsOthers: "다른 문제의 코드인가요? 이 문제의 예제는 틀리지만 다음 문제의 예제는 맞힙니다.",

  watchMine: "내 탐색 보기",
  watchAnother: "원하는 입력으로 탐색 보기",
  runAndWatch: "실행해서 보기",
  recordingSearch: "탐색을 기록하는 중…",
  crashedBeforeSearch: "큐에 아무것도 넣기 전에 에러가 나서 보여 줄 탐색이 없습니다.",
  noQueue: "이 입력에서는 큐에 들어간 것이 없어 보여 줄 탐색이 없습니다.",
  aboutUnknown:
    "채점은 할 수 없지만 탐색은 볼 수 있습니다. 아무 입력이나 주면 큐에 들어간 상태들을 레벨별 그래프로 보여 줍니다.",
  hasNoTextForm:
    "입력을 읽지 않고 함수를 호출하는 문제라서 검사할 수 없습니다. 함수를 호출하는 줄을 덧붙이면 큐에 들어간 상태들을 레벨별 그래프로 보여 줍니다.",
  onlyPython: "이 페이지에서는 Python만 실행할 수 있어, 이 코드는 내 컴퓨터에서 실행해야 합니다.",
  noPython: {
    file: "파일로 직접 연 페이지에서는 Python을 불러올 수 없습니다. npm start 등으로 서버에서 열거나 내 컴퓨터의 Python을 쓰세요.",
    offline:
      "Python을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하거나 내 컴퓨터의 Python을 쓰세요.",
    missing: "이 사이트에는 Python 파일이 없습니다. 내 컴퓨터의 Python을 쓸 수 있습니다.",
    outdated: "bfscope의 새 버전이 나왔습니다. 페이지를 새로 고치세요. 코드는 그대로 남습니다.",
    memory:
      "Python을 실행할 메모리가 부족합니다. 다른 탭을 닫고 다시 시도하거나 내 컴퓨터의 Python을 쓰세요.",
    blocked:
      "브라우저나 호스팅 설정이 Python 실행을 막고 있습니다. 내 컴퓨터의 Python을 쓸 수 있습니다.",
  },
  checkElsewhere: "검사하려면",
  install: "이 명령은 bfscope 소스 폴더에서 “cargo install --path .”로 설치합니다.",
  watchElsewhere: "탐색을 보려면",
  addVisit: "큐에서 꺼낸 바로 다음에 이 줄을 넣으세요. x와 y 자리에는 꺼낸 값을 모두 적습니다.",
  printVisit: "큐에서 꺼낼 때마다 아래처럼 “visit”과 꺼낸 값을 모두 출력하세요.",
  yourLog: "출력된 내용",
  noVisits: "“visit” 뒤에 숫자가 오는 줄이 없습니다. 출력된 내용을 모두 붙여 넣으세요.",

  mayBe: (count) =>
    count === 1
      ? "이 실수일 수 있습니다. 출력이 똑같습니다"
      : `출력이 똑같은 실수가 ${count}가지 있습니다`,
  isNamed: "이 실수입니다. 알려 준 출력을 모두 예측했습니다",
  noneKnown:
    "bfscope가 아는 실수 중에는 이렇게 출력하는 것이 없습니다. “내 코드 검사하기”에서는 작은 반례를 찾고 탐색도 볼 수 있습니다.",
  tryNext: [
    "이 입력으로도 실행해 보세요",
    "정말 그런지 이 입력으로 실행해 보세요",
    "어느 쪽인지 가리려면 이 입력으로 실행해 보세요",
  ],
  narrow: "후보 좁히기",
  takeBack: "되돌리기",
  answered: (input, printed, right) =>
    right === null
      ? `✓ 입력 ${input}: 내 출력 ${printed}, 정답입니다.`
      : `✕ 입력 ${input}: 내 출력은 ${printed}, 올바른 출력은 ${right}입니다.`,

  output: "출력",
  isRight: "✓ 이 입력에서는 정답입니다. 다른 입력에서 틀렸을 수 있습니다.",
  isWrong: (output) => `✕ 틀렸습니다. 올바른 출력은 ${output}입니다.`,
  isRightHere: "✓ 설정한 수직선에서는 정답입니다.",
  isRightForJudge: "✓ 100,000까지인 채점용 수직선에서는 정답입니다.",
  otherLine: (max, output) =>
    `지금은 설정에 따라 수직선이 ${grouped(max)}에서 끝나며, 이때의 출력은 ${output}입니다.`,
  judgesLine: (max, output) =>
    `지금은 설정에 따라 수직선이 ${grouped(max)}에서 끝납니다. 100,000까지인 채점용 수직선에서는 출력이 ${output}입니다.`,
  judgesCase: (input) => `채점하는 입력: ${input}`,
  judgesOneCase: "입력이 여러 개입니다. 다음 입력의 출력을 적어 주세요.",
  judgesPart: "선택한 부분만 채점합니다.",
  tooLongToEdit: "입력이 너무 길어 여기서는 고칠 수 없습니다. 채점은 전체로 합니다.",
  enterAnother: "다른 입력 넣기",
  notJudgeForm:
    "출발·도착 칸을 옮긴 미로라 채점 형식과 다릅니다. 제출용 코드는 왼쪽 위에서 오른쪽 아래로 갑니다.",
  showParting: "어디서 틀리는지 보기",
  commonMistakes: "자주 하는 실수",
  otherWays: "답이 맞는 다른 방법",
  otherSearches: "경로가 더 길 수 있는 다른 탐색",
  compare: "비교하기",
  compareOnIt: "이 입력으로 비교하기",
  findSmall: "작은 반례 찾기",
  shrinkMine: "내 입력 줄이기",
  working: "계산 중",
  tried: (tried, header) => `입력 ${grouped(tried)}개 시도${header && `, 현재 ${header}`}`,
  doesNotShow: "지금 입력에서는 이 실수가 드러나지 않아 줄일 것이 없습니다.",
  smallestSoFar: "취소했습니다. 지금까지 가장 작은 반례:",
  rightOutput: (output) => `올바른 출력: ${output}`,
  packTitle: "직접 돌려 볼 테스트",
  packStory: "어떤 언어로 짰든 흔한 오답을 잡아내는 작은 입력과 정답을 모았습니다.",
  makePack: "반례 모음 만들기",
};

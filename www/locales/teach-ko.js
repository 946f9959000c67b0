import { grouped } from "./format.js";
import { josa } from "./particles.js";

/** @type {typeof import("./teach-en.js").en} */
export const ko = {
  classroom: {
    button: "수업",
    title: "배우기와 가르치기",
    lessons: "5~10분짜리 수업",
    withInput: "어떤 입력으로든",
    entries: {
      predict: ["예측하기", "탐색이 멈추면 다음에 일어날 일을 맞혀 봅니다."],
      projector: ["발표 모드", "전체 화면에 큰 글씨로 띄우고 프레젠터로 넘깁니다."],
      worksheets: ["활동지", "손으로 채우는 활동지와 정답지를 인쇄합니다."],
      author: ["수업 만들기", "단계를 골라 설명과 질문을 붙입니다."],
      open: ["수업 파일 열기", "저장해 두었거나 전달받은 수업을 엽니다."],
    },
  },

  lesson: {
    untitled: "제목 없는 수업",
    watch: "볼 곳:",
    captionHidden: "질문에 답할 때까지 설명을 가립니다.",
    right: "✓ 맞았습니다.",
    wrong: "✕ 아쉽지만 틀렸습니다.",
    back: "이전",
    next: "다음",
    showAnswer: "정답 보기",
    backToStop: "이 장면으로 돌아가기",
    leave: "수업 나가기",
    edit: "사본 고치기",
    finished: "수업이 끝났습니다.",
    score: (right, all) => `${all}문제 중 ${right}문제를 맞혔습니다.`,
    skipped: (count) => `${count}문제는 답하지 않았습니다.`,
    again: "처음부터 다시",
    nextLesson: (title) => `다음 수업: ${title}`,
    practise: "이 입력으로 예측해 보기",
    explore: "이 입력을 자유롭게 살펴보기",
    noSuchStep: "이 장면이 가리키는 단계가 탐색에 없습니다.",
    share: "수업 공유",
    notPublic:
      "다른 사람은 이 주소에 접속할 수 없습니다. 사이트를 올린 뒤 그 주소를 적거나, 파일로 보내세요.",
    tooLargeForLink: "수업이 너무 커서 링크에 담을 수 없습니다. 파일로 보내세요.",
    asFile: "파일",
    fileStory:
      "HTML 파일은 인터넷 없이 어느 브라우저에서나 열립니다. 수업 파일은 bfscope에서 열어 고칠 수 있습니다.",
    downloadFile: "수업 파일 내려받기",
    inStop: (stop) => `${stop}번째 장면: `,
    faults: {
      notJson: () => "수업 파일이 아니거나 중간에 잘렸습니다. 올바른 JSON이 아닙니다.",
      notLesson: () => "수업 파일이 아닙니다. “format”: “bfscope-lesson” 항목이 없습니다.",
      newer: () => "더 새로운 bfscope에서 만든 수업이어서 여기서는 열 수 없습니다.",
      field: (name) => `수업의 “${name}” 항목이 없거나 형식이 맞지 않습니다.`,
      search: (cause) => `수업에 담긴 탐색을 실행할 수 없습니다. ${cause}`,
      empty: () => "장면이 하나도 없는 수업입니다.",
      tooManyStops: (most) => `장면이 너무 많습니다. 수업 하나에 ${most}개까지 담을 수 있습니다.`,
      tooManyChoices: (most) => `보기가 너무 많습니다. 질문 하나에 ${most}개까지 넣을 수 있습니다.`,
      textTooLong: (most) =>
        `수업에 너무 긴 글이 있습니다. 글 하나는 ${most}자까지 쓸 수 있습니다.`,
      tooMuchText: (most) => `수업에 글이 너무 많습니다. 모두 합쳐 ${most}자까지 쓸 수 있습니다.`,
      tooLarge: (most) => `수업이 너무 큽니다. 입력을 포함해 ${most}자까지 담을 수 있습니다.`,
      damaged: () => "수업 링크가 잘렸거나 손상되었습니다.",
      unknown: () => "bfscope에 없는 수업을 가리키는 링크입니다.",
    },
  },

  author: {
    title: "수업 만들기",
    leave: "편집 닫기(초안은 남습니다)",
    lessonTitle: "제목",
    howTo:
      "입력을 고르고, 멈춰서 설명할 단계로 가세요. 강조할 상태가 있으면 그림에서 누른 다음 ‘이 단계 담기’를 누릅니다.",
    bilingual: "영어와 한국어로 함께 쓰기",
    languages: { en: "영어", ko: "한국어" },
    mark: "이 단계 담기",
    moveHere: "이 장면을 지금 단계로 옮기기",
    moveBack: "옮긴 장면 되돌리기",
    tryOut: "미리 해 보기",
    note: "설명",
    watch: "볼 곳",
    addQuestion: "질문 넣기",
    removeQuestion: "질문 지우기",
    question: "질문",
    choices: "보기를 적고 정답을 고르세요. 비워 두면 주관식이 됩니다.",
    choice: (number) => `보기 ${number}`,
    isRight: (number) => `${number}번 보기가 정답`,
    removeChoice: (number) => `${number}번 보기 지우기`,
    addChoice: "보기 추가",
    why: "정답과 함께 보여 줄 해설",
    staysPut: "정답을 보여 줄 때 그림은 그대로입니다.",
    revealsAt: (step) =>
      `정답을 보여 줄 때 그림은 ${step === null ? "다른 " : grouped(step)}단계로 갑니다.`,
    revealHere: "정답과 함께 지금 단계 보여 주기",
    removeReveal: "그림은 그대로 두기",
    up: (stop) => `${stop}번째 장면을 위로`,
    down: (stop) => `${stop}번째 장면을 아래로`,
    remove: (stop) => `${stop}번째 장면 지우기`,
    restore: "지운 것 되살리기",
    earlier: "이전 초안",
    discard: (title) => `‘${title}’ 초안 지우기`,
    lacksAnswer: (stop) => `${stop}번째 장면은 정답을 고르지 않았거나 고른 보기가 비어 있습니다.`,
    startOver: "새 수업 시작",
    unsaved: "브라우저에 초안을 저장할 수 없습니다. 탭을 닫기 전에 파일로 저장하세요.",
  },

  predict: {
    title: "예측하기",
    leave: "예측 그만하기",
    running: "탐색하는 중…",
    asks: {
      next: () => [
        "다음에 꺼낼 상태는 무엇일까요?",
        "그림에서 누르거나 보기의 글자 키를 누르세요.",
      ],
      neighbours: (state) => [
        `${josa(state, "을")} 꺼냈습니다. 어느 이동의 결과가 큐에 들어갈까요?`,
        "그림이나 보기에서 모두 고른 뒤 확인을 누르세요. 하나도 없을 수도 있습니다.",
      ],
      count: (move, state) => [
        `다음 이동은 ${move}입니다. ${state}의 방법 수는 얼마가 될까요?`,
        "현재 칸과 테두리 친 칸의 시간, 방법 수를 견주어 보세요.",
      ],
      end: (move) => [
        `다음 이동 ${josa(move, "을")} 덱에 넣습니다. 앞일까요, 뒤일까요?`,
        "이 이동에 드는 비용을 생각해 보세요.",
      ],
      scan: () => [
        "이번 탐색이 끝나 이어서 훑습니다. 다음 탐색은 어디서 시작할까요?",
        "그림에서 누르거나 보기의 글자 키를 누르세요.",
      ],
      call: (state, order) => [
        `${state}에 들어왔습니다. 다음에는 어느 상태로 들어갈까요?`,
        `${order} 순서로 살펴봅니다.`,
      ],
    },
    ends: { front: "앞에 넣는다", back: "뒤에 넣는다" },
    returns: "없음: 호출이 끝난다",
    seen: "방문한 적 있음",
    missed: "빠뜨림",
    queuedAt: (step, free) =>
      `${grouped(step)}단계에 ${free === null ? "" : free ? "공짜로 " : "비용을 들여 "}들어옴`,
    yourAnswer: "내 답",
    check: "확인",
    notReached: (state) => `${josa(state, "은")} 아직 닿지 않은 곳이라 기다리고 있지 않습니다.`,
    alreadyTaken: (state) => `${josa(state, "은")} 이미 꺼냈습니다.`,
    behind: {
      oldest: (state, step, next, nextStep) =>
        `${josa(state, "은")} ${grouped(step)}단계에 들어왔지만 ${josa(next, "은")} ${grouped(nextStep)}단계부터 기다렸고, 먼저 들어온 것이 먼저 나갑니다.`,
      newest: (state, step, next, nextStep) =>
        `${josa(state, "은")} ${grouped(step)}단계에, ${josa(next, "은")} ${grouped(nextStep)}단계에 들어왔고, 스택에서는 나중에 들어온 것이 먼저 나갑니다.`,
      front: (state, _, next, nextStep) =>
        `${state}도 기다리고 있지만, ${grouped(nextStep)}단계에 공짜 이동으로 ${josa(next, "이")} 그 앞에 들어왔습니다.`,
    },
    counts: (from, brought, state, had, count) =>
      `정답은 ${count}입니다. ${state}의 방법 수는 ${had}가지였고, ${from}의 방법 수는 ${brought}가지입니다.`,
    laterMove: (state) =>
      `${josa(state, "은")} 이동 순서에서 뒤에 있어, 더 깊은 호출이 끝날 때까지 기다려야 합니다.`,
    laterInScan: (state) => `${state}도 방문 전이지만, 차례로 훑으면 다른 곳을 먼저 만납니다.`,
    notSpent:
      "모든 이동이 방문한 상태로 이어질 때만 호출이 끝나는데, 여기서는 그렇지 않은 이동이 있습니다.",
    toSummary: "결과 보기",
    nothingToAsk: "물어볼 것이 생기기 전에 탐색이 끝납니다. 더 큰 입력으로 해 보세요.",
    perfect: "다시 볼 것이 없습니다. 다른 입력이나 다른 문제로 해 보세요.",
    mistaken: "이 탐색에는 실수가 있습니다. ",
    toRevisit: "다시 살펴볼 것:",
    revisit: {
      next: [
        "큐의 순서: 먼저 들어온 것이 먼저 나갑니다.",
        "상태가 어느 쪽으로 들어가고 어느 쪽으로 나오는지.",
      ],
      neighbours: ["큐에 넣는 조건: 범위 안이고, 처음이거나 더 나은 값일 때만 넣습니다."],
      count: ["방법 수: 시간이 같으면 통째로 더하고, 더 늦으면 더하지 않습니다."],
      end: ["공짜 이동은 앞에, 나머지는 뒤에 넣습니다."],
      scan: ["차례로 훑다가, 방문하지 않은 곳을 처음 만난 자리에서 새 탐색을 시작합니다."],
      call: ["깊이 우선: 처음 나오는 새 상태로 들어가고, 없을 때만 되돌아갑니다."],
    },
    takeLesson: (title) => `수업 보기: ${title}`,
  },

  projector: {
    title: "발표 모드",
    ask: "질문하기",
    askHint: "다음 단계를 가리고 질문합니다(H). Page Down을 누르면 보여 줍니다.",
    whatNext: "다음에는 무슨 일이 일어날까요?",
    whatOf: (move) => `다음 이동은 ${move}입니다. 어떻게 될까요?`,
    ended: "탐색이 끝났습니다. 무엇을 출력하고, 왜 그럴까요?",
    fullscreen: "전체 화면(F5)",
    leave: "발표 모드 끝내기",
    qrTitle: "휴대전화로 열기",
    notPublic:
      "휴대전화에서는 이 주소에 접속할 수 없어 QR 코드를 만들지 않았습니다. 사이트를 올린 뒤 그 주소를 적어 주세요.",
    tooLong: (length, most) =>
      `링크가 ${grouped(length)}자입니다. ${most}자가 넘는 QR 코드는 교실 뒤에서 읽을 수 없으니, 링크나 파일로 보내세요.`,
  },

  sheet: {
    title: "활동지",
    source: "출제 방식",
    sources: { input: "지금 입력", seed: "시드: 장마다 다른 문제" },
    count: "장수",
    side: "인쇄할 것",
    sides: { sheet: "활동지", key: "정답지" },
    print: "인쇄",
    story: "A4와 Letter 용지에 맞습니다. PDF가 필요하면 인쇄 창에서 ‘PDF로 저장’을 고르세요.",
    badNumbers: (most) => `시드는 아홉 자리 이하의 정수, 장수는 1~${most}이어야 합니다.`,
    label: (seed, sheet) => `시드 ${seed} · ${sheet}번`,
    name: "이름",
    key: "정답지",
    answer: "답",
    arrays: { count: "방법 수", prev: "직전 위치" },
    taken: "꺼낸 것",
    entered: "들어간 상태",
    calledFrom: "호출한 상태",
    queueAfter: (name) => `이동을 모두 해 본 뒤의 ${name}(앞에서부터)`,
    toTheEnd:
      "목표를 방문하거나 남은 것이 없을 때까지, 방문마다 한 줄씩 채우세요. 목표에서는 이동해 보지 않습니다. 빈 줄이 남을 수 있습니다.",
    untilEmpty: "남은 것이 없을 때까지, 방문마다 한 줄씩 채우세요. 빈 줄이 남을 수 있습니다.",
    search: "탐색",
    wholeAnswer: "끝까지 탐색했을 때의 답",
    firstVisits: (rows) => `처음 ${rows}번의 방문을 채우세요.`,
    mazeKey: "색칠한 칸은 벽이고, S는 출발 칸, E는 도착 칸입니다.",
    grids: {
      board: ["S는 출발 칸, E는 도착 칸입니다."],
      sources: [
        "색칠한 칸은 벽이고 글자는 시작점입니다. 칸마다 거리와 시작점의 글자를 적으세요.",
        "시작점",
      ],
      land: ["색칠한 칸은 물입니다. 땅인 칸마다 섬의 번호를 적으세요.", "섬"],
      fires: [
        "색칠한 칸은 벽, S는 사람, F는 불입니다. 칸마다 시간과 먼저 닿은 쪽(S 또는 F)을 적으세요.",
        "S, F",
      ],
    },
    gridMoves: (moves, isNamed) =>
      `이동 순서${isNamed ? "" : "(행의 변화, 열의 변화)"}: ${moves.join(", ")}.`,
    graphDrawn: "그래프 그림입니다. 간선은 옆의 표에 있습니다.",
    firstVerticesOnly: "먼저 방문하는 정점만 적었습니다.",
    partOnly: "출발점 근처만 그렸습니다.",
  },
};

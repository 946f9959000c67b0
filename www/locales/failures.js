// What the page says when a failure is not the input's. The engine's own are in src/messages/.

const en = {
  "no-wasm":
    "WebAssembly could not start. The browser may have it switched off, or the page’s Content Security Policy may lack 'wasm-unsafe-eval'.",
  "recorded-damaged": "This recorded run is damaged, perhaps cut short, so it cannot be shown.",
  "recorded-newer": "This recorded run was made by a newer bfscope, so it cannot be shown here.",
  "recorded-elsewhere":
    "This recorded run was made on another input, so it cannot be shown on this one.",
  unexpected:
    "bfscope ran into an unexpected error. Reload the page, and if it happens again, please report it. ({detail})",
};

/** @type {typeof en} */
const ko = {
  "no-wasm":
    "WebAssembly를 실행할 수 없습니다. 브라우저에서 꺼져 있거나, 페이지의 콘텐츠 보안 정책에 'wasm-unsafe-eval'이 빠져 있을 수 있습니다.",
  "recorded-damaged": "실행 기록이 중간에 잘렸거나 손상되어 보여 줄 수 없습니다.",
  "recorded-newer": "더 새로운 bfscope에서 만든 실행 기록이라 여기서는 보여 줄 수 없습니다.",
  "recorded-elsewhere": "다른 입력에서 만든 실행 기록이라 이 입력에서는 보여 줄 수 없습니다.",
  unexpected:
    "bfscope에서 예상하지 못한 오류가 발생했습니다. 페이지를 새로 고쳐 보고, 같은 오류가 계속되면 제보해 주세요. ({detail})",
};

export const FAILURES = { en, ko };

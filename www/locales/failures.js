// What the page says when a failure is not the input's. The engine's own are in src/messages/.

const en = {
  "no-wasm":
    "WebAssembly could not start. The browser may have it switched off, or the page’s Content Security Policy may lack 'wasm-unsafe-eval'.",
  unexpected:
    "bfscope ran into an unexpected error. Reload the page, and if it happens again, please report it. ({detail})",
};

/** @type {typeof en} */
const ko = {
  "no-wasm":
    "WebAssembly를 실행할 수 없습니다. 브라우저에서 꺼져 있거나, 페이지의 콘텐츠 보안 정책에 'wasm-unsafe-eval'이 빠져 있을 수 있습니다.",
  unexpected:
    "bfscope에서 예상하지 못한 오류가 발생했습니다. 페이지를 새로 고쳐 보고, 같은 오류가 계속되면 제보해 주세요. ({detail})",
};

export const FAILURES = { en, ko };

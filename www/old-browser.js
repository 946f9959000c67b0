// In a browser that is too old, a notice takes the element's name, and the real player stays away.
// This file is also built alone, in syntax that browsers which cannot parse the rest can run.

/** The locale tables are out of its reach, and the page's language is unknown, so it shows both. */
const NOTICES = {
  en: "This browser is too old for bfscope. It needs Safari or iOS 16.4, Chrome 111, Firefox 121 or later.",
  ko: "브라우저가 오래되어 bfscope를 실행할 수 없습니다. Safari(iOS) 16.4, Chrome 111, Firefox 121 이상이 필요합니다.",
};

/** Whether it has the newest things without which there would be no picture at all. */
const isRecent = () =>
  "DecompressionStream" in window &&
  "adoptedStyleSheets" in document &&
  CSS.supports("container-type", "inline-size");

/** @param {HTMLElement} element */
function showNotice(element) {
  const box = document.createElement("div");
  box.style.cssText =
    "margin:8px;padding:4px 20px;border:1px solid #8886;border-radius:12px;font:16px/1.5 system-ui,sans-serif;word-break:keep-all";
  for (const [lang, textContent] of Object.entries(NOTICES)) {
    box.append(Object.assign(document.createElement("p"), { lang, textContent }));
  }
  element.attachShadow({ mode: "open" }).append(box);
}

if (typeof customElements !== "undefined" && !customElements.get("bfscope-player") && !isRecent()) {
  // A page's own script may still call these.
  class Notice extends HTMLElement {
    constructor() {
      super();
      showNotice(this);
    }
    get ready() {
      return Promise.reject(Object.assign(new Error(NOTICES.en), { code: "no-wasm" }));
    }
    seek() {
      return this.ready;
    }
    play() {}
    pause() {}
  }
  customElements.define("bfscope-player", Notice);
}

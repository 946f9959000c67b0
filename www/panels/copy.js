import { h, setText } from "../dom.js";

/** Copies text, also where a sandbox or plain HTTP withholds the clipboard API. @param {string} text @param {HTMLElement} near */
async function copyText(text, near) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = h("textarea", {}, text);
    near.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    near.focus();
    return copied;
  }
}

/** @param {string} label @param {{ copied: string, copyFailed: string }} t @param {() => string | Promise<string>} source */
export function copyButton(label, t, source) {
  const button = h("button", { type: "button", "aria-live": "polite" }, label);
  button.onclick = async () => {
    setText(button, (await copyText(await source(), button)) ? t.copied : t.copyFailed);
    setTimeout(() => setText(button, label), 1600);
  };
  return button;
}

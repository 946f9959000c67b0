import { h } from "../../dom.js";

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the browser's file chooser. @param {(file: File) => unknown} take */
export function chooseFile(take) {
  const picker = h("input", { type: "file" });
  picker.onchange = () => picker.files?.[0] && take(picker.files[0]);
  picker.click();
}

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

/** @type {Map<string, Promise<string>>} */
const sources = new Map();

/** A script's text, for a file that carries it. It comes by a script tag, since `fetch` fails on file://. @param {"player" | "lesson"} name */
export function sourceOf(name) {
  const source =
    sources.get(name) ??
    new Promise((resolve, reject) => {
      const script = h("script", { src: `${name}-source.js` });
      script.onload = () => resolve(Reflect.get(script, "source"));
      script.onerror = (error) => {
        sources.delete(name);
        reject(error);
      };
      document.head.append(script);
    });
  sources.set(name, source);
  return source;
}

import { h } from "../../player/dom.js";

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Promise<string> | undefined} */
let loading;

/** The text of bfscope.js. It comes by a script tag, since `fetch` fails on file://. */
export function playerSource() {
  loading ??= new Promise((resolve, reject) => {
    const script = h("script", { src: "player-source.js" });
    script.onload = () => resolve(Reflect.get(script, "source"));
    script.onerror = (error) => {
      loading = undefined;
      reject(error);
    };
    document.head.append(script);
  });
  return loading;
}

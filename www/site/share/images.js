// The controls that save a figure as a GIF or a PNG.
import { h, setText } from "../../dom.js";
import { download } from "./files.js";
import { makeGif } from "./gif.js";
import { fileName, primary } from "./order.js";

/** @import { Order } from "./order.js" */

/**
 * Downloads an image and also shows it, since a page cannot tell when an in-app browser ignores
 * a download. Those browsers save a data URL on a long press, but not a blob's.
 * @param {Order} order @param {Blob} file @param {string} extension @param {HTMLElement} place
 */
function deliver(order, file, extension, place) {
  const { t } = order.workspace;
  const name = fileName(order, extension);
  download(name, file);
  const reader = new FileReader();
  reader.onload = () =>
    place.replaceChildren(
      h("p", { class: "suits" }, t.pressToSave),
      h("img", { src: String(reader.result), alt: name }),
    );
  reader.readAsDataURL(file);
}

const imagePlace = () => h("div", { class: "made" });

/** @param {Order} order */
export function gifControls(order) {
  const { t } = order.workspace;
  const progress = h("progress", { hidden: true, value: 0, "aria-label": t.makingGif });
  const cancel = h("button", { type: "button", hidden: true }, t.cancel);
  const [status, made] = [h("span", { role: "status" }), imagePlace()];
  const start = primary(t.downloadGif, async () => {
    const job = new AbortController();
    cancel.onclick = () => job.abort();
    order.signal.addEventListener("abort", () => job.abort());
    busy(true);
    try {
      const onProgress = (/** @type {number} */ value) => Object.assign(progress, { value });
      const file = await makeGif({
        figure: order.figure(),
        pace: order.chosen().pace,
        signal: job.signal,
        onProgress,
      });
      deliver(order, file, "gif", made);
      setText(status, t.madeGif((file.size / 1e6).toFixed(1)));
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      setText(status, cancelled ? t.cancelled : t.exportFailed);
      if (!cancelled) reportError(error);
    }
    busy(false);
  });
  /** @param {boolean} working */
  function busy(working) {
    start.hidden = working;
    progress.hidden = cancel.hidden = !working;
    progress.value = 0;
    if (working) setText(status, "");
    (working ? cancel : start).focus();
  }
  return [start, progress, cancel, status, made];
}

/** @param {Order} order */
export function pngControls(order) {
  const made = imagePlace();
  const save = () => {
    const figure = order.figure();
    figure.draw(order.chosen().step, false, true);
    figure.canvas.toBlob((file) => file && deliver(order, file, "png", made));
  };
  return [primary(order.workspace.t.downloadPng, save), made];
}

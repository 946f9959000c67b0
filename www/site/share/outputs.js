// Each form that a figure can take, with the controls that deliver it.

import { button, h, setText } from "../../dom.js";
import { copyButton } from "../../panels/copy.js";
import { linkParameters } from "../stored/link.js";
import { download } from "./files.js";
import { makeGif } from "./gif.js";
import * as snippets from "./snippets.js";

/**
 * @typedef {object} Order
 * @property {import("../workspace.js").Workspace} workspace
 * @property {import("./choices.js").Chosen} chosen
 * @property {Record<string, string | number | undefined>} attributes All but the search's own.
 * @property {string} site
 * @property {() => import("./figure.js").Figure} figure
 * @property {AbortSignal} signal Fires when the choices change or the dialog closes.
 */

const LONGEST_SHOWN = 3000;
const SIDE_PANELS = ["code", "inspector", "arrays"];

/** @param {Order} order @param {string} extension */
const fileName = ({ workspace }, extension) => `bfscope-${workspace.problem.number}.${extension}`;

/** @param {Order} order */
const titleOf = ({ workspace: { t, problem } }) => `${t.problems[problem.id].title} · bfscope`;

/** @param {string} label @param {() => unknown} onclick */
const primary = (label, onclick) => button(label, onclick, { class: "primary" });

/** @param {Pick<Order, "workspace">} order @param {string} text */
export function copyable({ workspace: { t } }, text) {
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  const box = h(
    "textarea",
    { id: "share-text", readonly: true, rows: 4, "aria-label": t.textToCopy },
    shown,
  );
  box.onfocus = () => box.select();
  box.oncopy = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  const copy = copyButton(t.copy, t, () => text);
  copy.className = "primary";
  return [box, copy];
}

/** @param {Order} order */
function playerTag({ workspace, attributes, chosen: { width, height, panels } }) {
  const stacks = panels.some((name) => SIDE_PANELS.includes(name));
  return snippets.playerTag(
    { ...workspace.shown, problem: workspace.problem.number, ...attributes },
    width,
    height,
    stacks,
  );
}

/** @param {Order} order */
const htmlButton = (order) =>
  primary(order.workspace.t.downloadHtml, () => {
    const html = snippets.page(
      `<style>bfscope-player{margin:16px auto}</style>\n${snippets.inlineSnippet(playerTag(order), "figure")}`,
      titleOf(order),
      order.workspace.language,
      order.chosen.theme,
    );
    download(fileName(order, "html"), new Blob([html], { type: "text/html" }));
  });

/** A form that carries the input in an address, if it fits in one. @param {Order} order @param {(parameters: Order["attributes"]) => string} write */
function addressed(order, write) {
  const { workspace, attributes } = order;
  const parameters = linkParameters(workspace);
  if (!("unlinked" in parameters)) return copyable(order, write({ ...parameters, ...attributes }));
  const saveInput = () =>
    download(fileName(order, "txt"), new Blob([workspace.shown.input], { type: "text/plain" }));
  return [
    h("p", { class: "fault" }, workspace.t.tooLargeForLink),
    htmlButton(order),
    button(workspace.t.downloadInput, saveInput),
  ];
}

/** @param {Order} order */
function gif(order) {
  const { t } = order.workspace;
  const progress = h("progress", { hidden: true, value: 0, "aria-label": t.makingGif });
  const cancel = h("button", { type: "button", hidden: true }, t.cancel);
  const status = h("span", { role: "status" });
  const start = primary(t.downloadGif, async () => {
    const job = new AbortController();
    cancel.onclick = () => job.abort();
    order.signal.addEventListener("abort", () => job.abort());
    busy(true);
    try {
      const onProgress = (/** @type {number} */ value) => Object.assign(progress, { value });
      const file = await makeGif({
        figure: order.figure(),
        pace: order.chosen.pace,
        signal: job.signal,
        onProgress,
      });
      download(fileName(order, "gif"), file);
      setText(status, t.savedGif((file.size / 1e6).toFixed(1)));
    } catch (error) {
      setText(
        status,
        error instanceof DOMException && error.name === "AbortError" ? t.cancelled : t.exportFailed,
      );
    }
    busy(false);
  });
  /** @param {boolean} working */
  function busy(working) {
    [start.hidden, progress.hidden, cancel.hidden, progress.value] = [
      working,
      !working,
      !working,
      0,
    ];
    if (working) setText(status, "");
    (working ? cancel : start).focus();
  }
  return [start, progress, cancel, status];
}

/** @param {Order} order */
function png(order) {
  const save = () => {
    const figure = order.figure();
    figure.draw(order.chosen.step);
    figure.canvas.toBlob((file) => file && download(fileName(order, "png"), file));
  };
  return [primary(order.workspace.t.downloadPng, save)];
}

/** `hosted` forms need the site to be reachable by the reader. @type {Record<string, { live: boolean, hosted: boolean, controls: (order: Order) => Node[] }>} */
export const FORMS = {
  link: {
    live: true,
    hosted: true,
    // A link opens the whole site, so it keeps the site's own panels.
    controls: (order) =>
      addressed(order, (parameters) =>
        snippets.linkTo(order.site, {
          ...parameters,
          panels: "",
          mode: order.workspace.activity.kind === "predict" ? "predict" : "",
        }),
      ),
  },
  script: {
    live: true,
    hosted: true,
    controls: (order) => copyable(order, snippets.scriptSnippet(order.site, playerTag(order))),
  },
  iframe: {
    live: true,
    hosted: true,
    controls: (order) =>
      addressed(order, (parameters) =>
        snippets.iframeSnippet(
          order.site,
          parameters,
          titleOf(order),
          order.chosen.width,
          order.chosen.height,
        ),
      ),
  },
  gif: { live: false, hosted: false, controls: gif },
  png: { live: false, hosted: false, controls: png },
  html: { live: true, hosted: false, controls: (order) => [htmlButton(order)] },
  codepen: {
    live: true,
    hosted: false,
    controls: (order) => copyable(order, snippets.inlineSnippet(playerTag(order), "figure")),
  },
};
